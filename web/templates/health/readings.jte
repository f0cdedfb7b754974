@param roverlab.web.http.View view
!{var health = view.health().get();}
@if(health.batteryVolts() != null)
  <span class="badge">${view.t("Battery {0} V", Math.round(health.batteryVolts() * 10) / 10.0)}</span>
@endif
@if(health.freeBytes() != null && health.freeBytes() < 500_000_000)
  <span class="badge warn">${view.t("Disk nearly full: {0} MB free", health.freeBytes() / 1_000_000)}</span>
@elseif(health.freeBytes() != null)
  <span class="badge">${view.t("Disk {0} GB free", health.freeBytes() / 100_000_000 / 10.0)}</span>
@endif
<%-- A Raspberry Pi slows itself down from 80 °C. --%>
@if(health.cpuCelsius() != null && health.cpuCelsius() >= 80)
  <span class="badge warn">${view.t("CPU hot: {0} °C", Math.round(health.cpuCelsius()))}</span>
@elseif(health.cpuCelsius() != null)
  <span class="badge">${view.t("CPU {0} °C", Math.round(health.cpuCelsius()))}</span>
@endif
@if(health.underVoltage() != null && health.underVoltage())
  <span class="badge error">${view.t("Under-voltage: check the Pi's power supply")}</span>
@elseif(health.underVoltage() != null)
  <span class="badge">${view.t("Power supply good")}</span>
@endif
@if(health.lateSeconds() != null)
  <span class="badge ${health.lateSeconds() > roverlab.robot.Lateness.OVERRUN_SECONDS ? "warn" : ""}">${view.t("Loop up to {0} ms late", Math.round(health.lateSeconds() * 1000))}</span>
@endif
