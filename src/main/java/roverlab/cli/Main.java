package roverlab.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import roverlab.core.Refusal;
import roverlab.store.Version;

/** The {@code roverlab} command. */
@Command(
    name = "roverlab",
    header = "A remote lab for reinforcement learning on a small robot.",
    description = "With no command, it serves the lab. Each command has its own --help.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.VersionLine.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {"0:done", "1:failed", "2:bad input"})
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ServeCommand.class,
          LinkCommand.class,
          StudyCommand.class,
          ImportCommand.class,
          ReplayCommand.class,
          ImportanceCommand.class,
          SelfTestCommand.class,
          StopMotorsCommand.class);
  private static final List<String> ABOUT_THE_PROGRAM = List.of("-h", "--help", "-V", "--version");

  private Main() {}

  public static void main(String[] args) {
    System.exit(execute(args));
  }

  /** Runs a command and returns its exit status. */
  public static int execute(String... args) {
    boolean noCommand =
        args.length == 0 || (args[0].startsWith("-") && !ABOUT_THE_PROGRAM.contains(args[0]));
    String[] words =
        noCommand
            ? Stream.concat(Stream.of("serve"), Stream.of(args)).toArray(String[]::new)
            : args;

    return parser(words).setExecutionExceptionHandler(Main::explain).execute(words);
  }

  /** Knows the command that the first word names, or else all of them. */
  public static CommandLine parser(String... words) {
    // Reading every command's options would add a tenth to the start-up time.
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(each -> each.getAnnotation(Command.class).name().equals(words[0]))
            .toList();
    CommandLine line = new CommandLine(new Main());
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line.setExpandAtFiles(false);
  }

  private static int explain(Exception cause, CommandLine command, ParseResult parsed)
      throws Exception {
    if (cause instanceof Refusal refusal) {
      command.getErr().println("roverlab: " + Terminal.render(refusal.text()));
      return switch (refusal.kind()) {
        case BAD_INPUT, NOT_FOUND, TOO_LARGE -> ExitCode.USAGE;
        case FORBIDDEN, CONFLICT, TOO_MANY, DAMAGED, STORAGE, UNAVAILABLE -> ExitCode.SOFTWARE;
      };
    } else if (cause instanceof IOException || cause instanceof UncheckedIOException) {
      command.getErr().println("roverlab: " + cause);
      return ExitCode.SOFTWARE;
    }
    throw cause;
  }

  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"roverlab " + Version.current()};
    }
  }
}
