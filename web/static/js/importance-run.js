/** The importance of a stored run's sensors, fetched once the page is up. */
import { find } from "./dom.js";
import { showRefusal, showResult } from "./importance-result.js";

showResult(find("#result").dataset.source ?? "", {})
  .catch((error) => showRefusal(error.message))
  .finally(() => find("#progress").remove());
