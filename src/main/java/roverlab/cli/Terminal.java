package roverlab.cli;

import java.io.Console;
import java.util.Locale;
import roverlab.core.Text;
import roverlab.language.Language;

/** Speaks the language of the locale, as LANG sets it. JSON and CSV do not pass through here. */
final class Terminal {
  private Terminal() {}

  @SuppressWarnings("SystemConsoleNull") // It is null again without a terminal since JDK 25.
  static boolean isInteractive() {
    Console console = System.console();
    return console != null && console.isTerminal();
  }

  static String render(Text text) {
    return Language.of(Locale.getDefault(Locale.Category.DISPLAY)).render(text);
  }

  /** A result, on standard output. */
  static void say(Text text) {
    System.out.println(render(text));
  }

  /** A remark beside the result, on standard error. */
  static void note(Text text) {
    System.err.println(render(text));
  }

  static void complain(Text text) {
    System.err.println("roverlab: " + render(text));
  }
}
