/* global settings, themePrefix -- Discourse gives these to every file of a theme */
import Component from "@glimmer/component";
import { tracked } from "@glimmer/tracking";
import { action, get } from "@ember/object";
import didInsert from "@ember/render-modifiers/modifiers/did-insert";
import didUpdate from "@ember/render-modifiers/modifiers/did-update";
import discourseDebounce from "discourse/lib/debounce";
import { generateCookFunction } from "discourse/lib/text";
import { i18n } from "discourse-i18n";
import { countPost } from "../lib/count-characters";
import { goesToHost } from "../lib/recipients";

const DEBOUNCE_MILLISECONDS = 200;

export default class PostCounter extends Component {
  @tracked count = 0;

  // A promise, so that keystrokes during the Markdown engine's load share one engine.
  #cook;

  get isShown() {
    const { composer, editorType } = this.args.outletArgs ?? {};
    if (editorType !== "composer" || !composer || !get(composer, "privateMessage")) {
      return false;
    }
    // These are not @tracked fields. Only get() makes Ember notice when they change.
    return goesToHost(
      settings.host_username,
      get(composer, "targetRecipients"),
      get(composer, "topic.details.allowed_users")
    );
  }

  get excess() {
    return Math.max(this.count - settings.max_characters, 0);
  }

  get label() {
    return i18n(themePrefix(this.excess ? "post_counter.over" : "post_counter.within"), {
      used: this.count,
      limit: settings.max_characters,
      excess: this.excess,
    });
  }

  @action
  scheduleCount() {
    discourseDebounce(this, this.updateCount, DEBOUNCE_MILLISECONDS);
  }

  // The preview pane is no shortcut: it is not always kept current, and it holds image controls.
  async updateCount() {
    this.#cook ??= generateCookFunction({});
    const cook = await this.#cook;
    if (!this.isDestroying) {
      this.count = countPost(cook(this.args.outletArgs.composer?.reply ?? ""));
    }
  }

  <template>
    {{#if this.isShown}}
      <div
        class="post-counter {{if this.excess 'post-counter--over'}}"
        {{didInsert this.scheduleCount}}
        {{didUpdate this.scheduleCount @outletArgs.composer.reply}}
      >
        {{this.label}}
      </div>
    {{/if}}
  </template>
}
