@import roverlab.figure.HeatMap
@import roverlab.figure.Numbers
@import roverlab.web.http.View
@param View view
@param HeatMap map
@param String api
<figure class="figure card heat-map" data-id="${map.id()}">
  <figcaption><span id="${map.id()}-title">${view.t(map.title())}</span><span class="figure-exports-slot" data-export-links="${api}" data-drawn-here></span></figcaption>
  <div class="table-scroll" tabindex="0" role="group" aria-labelledby="${map.id()}-title">
    <table>
      <thead>
        <tr>
          <th scope="col">${map.down().name()} ↓ ${map.across().name()} →</th>
          @for(var value : map.across().values())
            <th scope="col">${value}</th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(int row = 0; row < map.down().values().size(); row++)
          <tr>
            <th scope="row">${map.down().values().get(row)}</th>
            @for(int column = 0; column < map.across().values().size(); column++)
              <td class="shade-${map.shade(row, column)}">${Numbers.brief(map.value(row, column))}</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  <p class="help">${view.t(map.key())}</p>
</figure>
