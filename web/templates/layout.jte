@import gg.jte.Content
@import roverlab.people.Role
@import roverlab.language.Language
@import roverlab.web.http.View
@param View view
@param String title
@param Content content
@param String section = ""
@param String script = ""
@param String style = ""
<!doctype html>
<html lang="${view.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="htmx-config" content='{"includeIndicatorStyles":false,"allowEval":false,"allowScriptTags":false,"historyEnabled":false}'>
  <title>${title} · roverlab</title>
  <link rel="icon" href="${view.asset("icon.svg")}">
  <link rel="stylesheet" href="${view.asset("css/base.css")}">
  @if(!style.isEmpty())
    <link rel="stylesheet" href="${view.asset("css/" + style + ".css")}">
  @endif
  <script type="module" src="${view.asset("js/motion-guard.js")}"></script>
  @if(view.language() != Language.ENGLISH)
    <script defer src="${view.asset("i18n/" + view.language().tag() + ".js")}"></script>
  @endif
  <script defer src="${view.asset("vendor/htmx/htmx.min.js")}"></script>
  <script type="module" src="${view.asset("js/page.js")}"></script>
  @if(view.is(Role.OPERATOR) && !view.is(Role.OWNER))
    <script type="module" src="${view.asset("js/presence.js")}"></script>
  @endif
  @if(!script.isEmpty())
    <script type="module" src="${view.asset("js/" + script + ".js")}"></script>
  @endif
</head>
<body data-motion-question="${view.t("This sets the real robot moving. Type {0} to go ahead.", "go")}">
  <a class="skip" href="#main">${view.t("Skip to the content")}</a>
  <header class="masthead">
    <a class="brand" href="/"><img src="${view.asset("icon.svg")}" alt="" width="26" height="26"><span>roverlab</span></a>
    @if(view.person() != null)
      <nav aria-label="${view.t("Sections")}">
        @template.navLink(href = "/", label = view.t("Start"), current = section.equals("start"))
        @template.navLink(href = "/tasks", label = view.t("Tasks"), current = section.equals("tasks"))
        @template.navLink(href = "/runs", label = view.t("Runs"), current = section.equals("runs"))
        @template.navLink(href = "/studies", label = view.t("Studies"), current = section.equals("studies"))
        @template.navLink(href = "/robot", label = view.t("Robot"), current = section.equals("robot"))
        @template.navLink(href = "/importance", label = view.t("Importance"), current = section.equals("importance"))
        @template.navLink(href = "/assignments", label = view.t("Lessons"), current = section.equals("lessons"))
        @template.navLink(href = "/python", label = view.t("Python"), current = section.equals("python"))
        @if(view.is(Role.OWNER))
          @template.navLink(href = "/class", label = view.t("Class"), current = section.equals("class"))
        @endif
      </nav>
    @endif
    <div class="masthead-end">
      @for(var other : Language.values())
        @if(other != view.language())
          <a class="language" href="${view.addressIn(other)}" lang="${other.tag()}">${other.ownName()}</a>
        @endif
      @endfor
      @if(view.person() != null)
        @template.emergencyStop(view = view)
      @endif
    </div>
  </header>
  <main id="main" class="stack" tabindex="-1">
    ${content}
  </main>
  @if(view.person() != null)
    <footer class="page-foot">
      @template.health.strip(view = view)
    </footer>
  @endif
  <div id="toasts" class="toasts" role="alert"></div>
</body>
</html>
