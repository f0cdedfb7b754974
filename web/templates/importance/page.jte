@import roverlab.people.Role
@param roverlab.web.http.View view
@param long largestBytes
@template.layout(view = view, title = view.t("Importance"), section = "importance", script = view.is(Role.OPERATOR) ? "importance" : "", style = "importance", content = @`
  <header class="page-head">
    <div>
      <h1>${view.t("Which sensors matter?")}</h1>
      <p>${view.t("Choose any log with a column for each sensor and one for the reward. A run's history CSV works as it is.")}</p>
    </div>
  </header>
  @if(view.is(Role.OPERATOR))
    <form id="table-form" class="card stack" data-largest-bytes="${largestBytes}">
      <div class="fields">
        <div class="field">
          <label for="table-file">${view.t("Table")}</label>
          <input id="table-file" type="file" required aria-describedby="file-help">
          <p id="file-help" class="help">${view.t("CSV, JSON Lines or a serial log, up to {0} MB. The lab keeps no copy.", largestBytes >> 20)}</p>
        </div>
        <div class="field">
          <label for="reward">${view.t("Reward column")}</label>
          <input id="reward" name="reward" type="text" list="column-names" required autocomplete="off" aria-describedby="reward-help">
          <datalist id="column-names"></datalist>
          <p id="reward-help" class="help">${view.t("The column that the others should explain.")}</p>
        </div>
        <div class="field">
          <label for="encoding">${view.t("Encoding")}</label>
          <select id="encoding" name="encoding" aria-describedby="encoding-help">
            @for(var name : new String[] {"UTF-8", "windows-1252", "Shift_JIS", "UTF-16", "windows-1250", "windows-1251", "GB18030", "Big5", "EUC-KR", "EUC-JP"})
              <option value="${name.equals("Shift_JIS") ? "windows-31j" : name}">${name}</option>
            @endfor
          </select>
          <p id="encoding-help" class="help">${view.t("Excel's plain CSV is windows-1252, or Shift_JIS in Japan.")}</p>
        </div>
        <div class="field">
          <label for="decimal">${view.t("Decimal mark")}</label>
          <select id="decimal" name="decimal" aria-describedby="decimal-help">
            <option value="">${view.t("As the file shows")}</option>
            <option value="point">${view.t("Point: 1.5")}</option>
            <option value="comma">${view.t("Comma: 1,5")}</option>
          </select>
          <p id="decimal-help" class="help">${view.t("Needed only if every number reads both ways, as 1.234 does.")}</p>
        </div>
        <div class="field">
          <label for="order">${view.t("Order of rows")}</label>
          <select id="order" name="order" aria-describedby="order-help">
            <option value="">${view.t("As the file shows")}</option>
            <option value="time">${view.t("In the order of time")}</option>
            <option value="independent">${view.t("Independent, sorted or shuffled")}</option>
          </select>
          <p id="order-help" class="help">${view.t("Needed only if the answer says that the order is in doubt.")}</p>
        </div>
      </div>
      <details id="leave-out" hidden>
        <summary>${view.t("Columns to leave out")}</summary>
        <div id="ignored" class="row"></div>
      </details>
      <div class="row">
        <button id="measure" class="primary">${view.t("Measure importance")}</button>
        <span id="progress" class="muted" role="status"></span>
      </div>
      <p id="refusal" class="notice error" role="alert" hidden></p>
    </form>
    <div id="result" class="stack" tabindex="-1"></div>
  @else
    <p class="notice info">${view.t("A viewer link cannot upload files. Ask the lab's owner for a class code.")}</p>
  @endif
`)
