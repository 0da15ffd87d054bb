import { apiInitializer } from "discourse/lib/api";
import PostCounter from "../components/post-counter";

export default apiInitializer((api) => {
  // This outlet follows the editor in both its Markdown and its rich mode.
  api.renderInOutlet("after-d-editor", PostCounter);
});
