package roverlab.access;

import io.nayuki.qrcodegen.QrCode;

/** A link as a QR code, for a page or a terminal. */
public final class Qr {
  /** The blank border that the standard asks for, in modules. */
  private static final int MARGIN = 4;

  private final QrCode code;

  public Qr(String link) {
    code = QrCode.encodeText(link, QrCode.Ecc.LOW);
  }

  /** Modules a side, margin included. */
  public int size() {
    return code.size + 2 * MARGIN;
  }

  /** The dark modules as an SVG path. */
  public String path() {
    StringBuilder path = new StringBuilder();
    for (int y = 0; y < size(); y++) {
      for (int x = 0; x < size(); x++) {
        if (dark(x, y)) {
          path.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
        }
      }
    }
    return path.toString();
  }

  /** Two rows to a line, black on white whatever the terminal's own colours. */
  public String forTerminal() {
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < size(); y += 2) {
      text.append("\033[30;107m");
      for (int x = 0; x < size(); x++) {
        text.append(" ▀▄█".charAt((dark(x, y) ? 1 : 0) + (dark(x, y + 1) ? 2 : 0)));
      }
      text.append("\033[0m\n");
    }
    return text.toString();
  }

  private boolean dark(int x, int y) {
    return code.getModule(x - MARGIN, y - MARGIN);
  }
}
