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
import { goesToHost, limitOf, takesPosts } from "../lib/recipients";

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
    const recipients = get(composer, "targetRecipients");
    const members = get(composer, "topic.details.allowed_users");
    return goesToHost(settings.host_username, recipients, members) && takesPosts(this.externalId);
  }

  get externalId() {
    return get(this.args.outletArgs.composer, "topic.external_id");
  }

  get limit() {
    return limitOf(this.externalId);
  }

  get excess() {
    return this.limit ? Math.max(this.count - this.limit, 0) : 0;
  }

  get label() {
    if (!this.limit) {
      return i18n(themePrefix("post_counter.plain"), { used: this.count });
    }
    return i18n(themePrefix(this.excess ? "post_counter.over" : "post_counter.within"), {
      used: this.count,
      limit: this.limit,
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
