/** Every page with a form that the server draws loads this. */
import { ServerForm } from "./form/server-form.js";

for (const form of document.querySelectorAll("form")) {
  if (form.dataset.redraw) new ServerForm(form);
}
