@param roverlab.web.View view
@param roverlab.web.Problem problem
<p>${view.t(problem.detail())}</p>
