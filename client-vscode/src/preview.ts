/** A pane under the editor with the lines as an edit would leave them. The picker never covers it. */

import * as vscode from "vscode";
import type { TextEdit } from "vscode-languageclient";

import { type Page, wrapped } from "./documents";

export class PreviewPane {
  private inserted: [start: number, stop: number][] = [];
  private readonly mark = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("diffEditor.insertedLineBackground"),
  });
  private readonly listener: vscode.Disposable;

  private constructor(
    private readonly page: Page,
    private readonly pane: vscode.TextEditor,
    private readonly source: vscode.TextDocument,
  ) {
    pane.options = { lineNumbers: vscode.TextEditorLineNumbersStyle.Off };
    this.listener = vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document === pane.document) {
        this.decorate();
      }
    });
  }

  static async open(page: Page, { document, viewColumn }: vscode.TextEditor): Promise<PreviewPane> {
    page.write("");
    const blank = await vscode.workspace.openTextDocument(page.uri);
    const shown = await vscode.languages.setTextDocumentLanguage(blank, document.languageId);
    await vscode.commands.executeCommand("workbench.action.newGroupBelow");
    const pane = await vscode.window.showTextDocument(shown, { preserveFocus: true });
    await vscode.window.showTextDocument(document, viewColumn);
    await vscode.commands.executeCommand("editor.action.hideHover");
    return new PreviewPane(page, pane, document);
  }

  showEdits(edits: TextEdit[]): void {
    let text = "";
    this.inserted = edits.map(({ range: { start, end }, newText }) => {
      text += `${text && "\n⋮\n"}${this.source.lineAt(start.line).text.slice(0, start.character)}`;
      const from = text.length;
      text += newText.replaceAll("\r\n", "\n");
      const to = text.length;
      // After an import or a lemma comes a line that the edit leaves as it is.
      text += newText.endsWith("\n") ? "" : this.source.lineAt(end.line).text.slice(end.character);
      return [from, to];
    });
    this.page.write(text);
  }

  showMessage(message: string): void {
    this.inserted = [];
    this.page.write(
      wrapped(message, 64)
        .map((line) => `-- ${line}`)
        .join("\n"),
    );
  }

  async close(): Promise<void> {
    this.listener.dispose();
    this.mark.dispose();
    const { tabGroups } = vscode.window;
    const isPane = ({ input }: vscode.Tab): boolean =>
      input instanceof vscode.TabInputText && input.uri.scheme === this.page.uri.scheme;
    for (const tab of tabGroups.all.flatMap((group) => group.tabs).filter(isPane)) {
      // Closing its group restores the layout even where empty groups are kept open.
      await (tab.group.tabs.length === 1 ? tabGroups.close(tab.group) : tabGroups.close(tab));
    }
  }

  private decorate(): void {
    const { document } = this.pane;
    const ranges = this.inserted.map(
      ([start, stop]) => new vscode.Range(document.positionAt(start), document.positionAt(stop)),
    );
    this.pane.setDecorations(this.mark, ranges);
    const step = ranges.at(-1) ?? new vscode.Range(0, 0, 0, 0);
    this.pane.revealRange(step, vscode.TextEditorRevealType.Default);
  }
}
