// The plugin as Obsidian loads it.
import { Modal, Notice, Plugin, PluginSettingTab, requestUrl, Setting } from 'obsidian';
import { capture, type Device } from './capture.ts';

export default class KeelsonCapture extends Plugin {
  setupCode = '';

  override async onload(): Promise<void> {
    this.setupCode = (await this.loadData())?.setupCode ?? '';
    this.addCommand({ id: 'capture', name: 'Capture', icon: 'inbox', callback: () => new CaptureModal(this).open() });
    this.addSettingTab(new SettingsTab(this));
  }

  send(text: string): Promise<string> {
    const { vault } = this.app;
    const device: Device = {
      // Unlike fetch, this is free of the web view's cross-origin rules.
      post: async (url, headers, body) => requestUrl({ url, method: 'POST', headers, body, throw: false }),
      async save(folder, name, content) {
        if (!(await vault.adapter.exists(folder))) await vault.createFolder(folder);
        await vault.create(`${folder}/${name}`, content);
      },
    };
    return capture(text, this.setupCode, device);
  }
}

class CaptureModal extends Modal {
  constructor(private readonly plugin: KeelsonCapture) {
    super(plugin.app);
  }

  override onOpen(): void {
    this.titleEl.setText('Capture');
    const input = this.contentEl.createEl('textarea', {
      attr: { rows: 6, 'aria-label': 'What to capture', style: 'width: 100%' },
    });
    const button = this.contentEl.createEl('button', { text: 'Capture', cls: 'mod-cta' });
    button.onclick = async () => {
      if (input.value.trim() === '') return;
      button.disabled = true;
      try {
        new Notice(await this.plugin.send(input.value));
        this.close();
      } catch (error) {
        // The dialog stays open, so the text is not lost.
        new Notice((error as Error).message);
        button.disabled = false;
      }
    };
    input.focus();
  }
}

class SettingsTab extends PluginSettingTab {
  constructor(private readonly plugin: KeelsonCapture) {
    super(plugin.app, plugin);
  }

  override display(): void {
    this.containerEl.empty();
    new Setting(this.containerEl)
      .setName('Setup code')
      .setDesc('From "keelson vault invite". Without one, captures go to the mobile inbox.')
      .addText((field) => {
        field.inputEl.type = 'password';
        field.setValue(this.plugin.setupCode).onChange((setupCode) => {
          this.plugin.setupCode = setupCode;
          return this.plugin.saveData({ setupCode });
        });
      });
  }
}
