@import roverlab.figure.Figure
@import roverlab.web.http.View
@import roverlab.web.importance.InlineFiles
@param View view
@param Figure figure
<%-- Its downloads travel in the page, as there is no address to fetch them from. --%>
@template.figure(view = view, figure = figure, exports = view.json(InlineFiles.of(figure, view)))
