@param roverlab.web.http.View view
@param String id
@param String label
@param String text
<div class="snippet">
  <pre id="${id}" tabindex="0" role="group" aria-label="${label}" lang="en" translate="no">${text}</pre>
  <button type="button" data-copy="${id}" aria-live="polite">${view.t("Copy")}</button>
</div>
