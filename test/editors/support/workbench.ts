import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../../support/command.ts';

const PATIENCE = 90_000;

/** VS Code in a browser page, used as a person would. */
export class Workbench {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    this.editor = page.locator('.editor-group-container.active .editor-instance > .monaco-editor');
    this.release = page.locator('.statusbar-item[id="salt-lint.salt-lint.release"]');
    this.language = page.locator('.statusbar-item[id="status.editor.mode"]');
    this.quickInput = page.locator('.quick-input-widget');
  }

  async load(url, folder) {
    await this.page.goto(`${url}/?folder=${encodeURIComponent(folder)}`);
    await this.page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
  }

  /** Tries again until the step works, for those that a key pressed too early would be lost on. */
  async persist(step) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      try {
        return await step({ timeout: 5000 });
      } catch (error) {
        if (Date.now() > deadline) throw error;
        await this.page.keyboard.press('Escape');
      }
    }
  }

  /** Types into the picker that is open, and takes the row with this label. */
  async pick(label, typed = label, options = {}) {
    await this.quickInput.locator('.quick-input-box input').fill(typed, options);
    const whole = new RegExp(`^${label.replaceAll('.', '\\.')}$`);
    await this.quickInput.locator('.label-name', { hasText: whole }).first().click(options);
  }

  async run(command) {
    await this.persist(async (briefly) => {
      await this.page.keyboard.press('F1');
      await this.pick(command, `>${command}`, briefly);
    });
  }

  async open(path, line = 1, column = 1) {
    await this.persist(async (briefly) => {
      await this.page.keyboard.press('F1');
      await this.pick(basename(path), `${path}:${line}:${column}`, briefly);
      await this.editor.and(this.page.locator(`.focused[data-uri$="/${path}"]`)).waitFor(briefly);
      await this.page.locator('.statusbar').getByText(`Ln ${line}, Col ${column}`, { exact: true }).waitFor(briefly);
    });
  }

  /** What the active editor shows, from the top. */
  async text() {
    const lines = await this.editor
      .locator('.view-line')
      .evaluateAll((all) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent));
    return lines.join('\n').replaceAll('\u00a0', ' ');
  }

  /** Waits until the Problems panel, which must be open, has these words or says that it has not. */
  async expectProblem(words, isThere = true) {
    const panel = this.page.locator('.markers-panel');
    // It draws only the rows that fit.
    await this.page.locator('.part.panel .viewpane-filter input').fill(words);
    // A row that arrives after the panel has said "No results" may stay hidden.
    if (isThere) return panel.locator('.monaco-list-row', { hasText: words }).first().waitFor({ state: 'attached' });
    await panel
      .getByText(/No results found|No problems have been detected/)
      .first()
      .waitFor();
    await expect.poll(() => panel.locator('.monaco-list-row').count()).toBe(0);
  }

  /** The frame of the webview that has this element. */
  async webview(selector) {
    const find = async () => {
      for (const frame of this.page.frames().filter((each) => each.parentFrame())) {
        const shown = frame.locator(selector).first().isVisible();
        if (await shown.catch(() => false)) return frame;
      }
    };
    let frame;
    await expect.poll(async () => Boolean((frame = await find())), { message: `a view with ${selector}` }).toBe(true);
    return frame;
  }

  async screenshot(name, { inReadme = false } = {}) {
    const path = join(ROOT, 'test/editors/screenshots', `${name}.png`);
    // The title bar is left out, as it belongs to the browser's edition of the editor.
    const { height: top } = await this.page.locator('.part.titlebar').boundingBox();
    const { width, height } = this.page.viewportSize();
    await this.page.screenshot({ path, clip: { x: 0, y: top, width, height: height - top } });
    if (inReadme && process.env.UPDATE_SCREENSHOTS) {
      copyFileSync(path, join(ROOT, 'packages/vscode-extension/images', `${name}.png`));
    }
  }
}
