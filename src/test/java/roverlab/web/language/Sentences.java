package roverlab.web.language;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import roverlab.core.Text;
import roverlab.settings.Field;
import roverlab.settings.Kind;
import roverlab.settings.Setting;
import roverlab.study.plan.Presets;
import roverlab.task.TaskPreset;

/** The English that the product asks to have translated. */
final class Sentences {
  private static final List<String> FOLDERS =
      List.of("src/main/java", "web/templates", "web/static/js");
  private static final String CALL = "\\b(?:Text\\.of|t)\\(\\s*+";
  private static final Pattern LITERAL =
      Pattern.compile("(?s)\"\"\"\\n(.*?)\"\"\"|\"((?:[^\"\\\\]++|\\\\.)*+)\"");
  private static final Pattern WHOLE =
      Pattern.compile(CALL + "((?:(?>" + LITERAL + ")[\\s+]*+)++)[,)]");

  /** A call that starts on a literal of any kind, or on a choice between literals. */
  private static final Pattern WORDED =
      Pattern.compile(CALL + "(?:(?:[^\"(),]|\\([^\"()]*+\\))*\\?\\s*+)?[\"'`]");

  /** Each sentence, and the first file that uses it. */
  final Map<String, String> found = new LinkedHashMap<>();

  /** Calls whose words are put together as the program runs, and so cannot be listed. */
  final List<String> assembled = new ArrayList<>();

  static Sentences ofTheProduct() throws IOException {
    Sentences sentences = new Sentences();
    for (String folder : FOLDERS) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
          sentences.scan(file.toString(), Files.readString(file));
        }
      }
    }
    new ClassFileImporter()
        .importUrl(Text.class.getProtectionDomain().getCodeSource().getLocation()).stream()
            .filter(JavaClass::isRecord)
            .map(JavaClass::reflect)
            .forEach(sentences::addDeclared);
    for (String preset : Presets.NAMES) {
      sentences.add(preset, Presets.find(preset).orElseThrow().path("name").asText());
    }
    for (TaskPreset preset : TaskPreset.all()) {
      sentences.add(preset.name(), preset.title().words(), preset.about().words());
    }
    return sentences;
  }

  void scan(String file, String source) {
    for (MatchResult call : WORDED.matcher(source).results().toList()) {
      var whole = WHOLE.matcher(source).region(call.start(), source.length());
      if (whole.lookingAt()) {
        var parts = LITERAL.matcher(whole.group(1)).results();
        add(file, parts.map(Sentences::valueOf).collect(Collectors.joining()));
      } else {
        assembled.add(file + ":" + source.substring(0, call.end()).lines().count());
      }
    }
  }

  private static String valueOf(MatchResult literal) {
    String block = literal.group(1);
    return (block == null ? literal.group(2) : block.stripIndent()).translateEscapes();
  }

  private void addDeclared(Class<?> record) {
    Kind kind = record.getAnnotation(Kind.class);
    if (kind != null) {
      add(record.getName(), kind.title(), kind.about(), kind.rule());
    }
    RecordComponent[] components = record.getRecordComponents();
    if (components.length > 0 && Field.declarationOf(components[0]) != null) {
      for (Field field : Field.of(record)) {
        Setting setting = field.declared();
        add(record.getName(), setting.label(), setting.help(), setting.unit());
        if (field.form() == Field.Form.CHOICE) {
          add(record.getName(), field.choices().toArray(String[]::new));
        }
      }
    }
  }

  private void add(String file, String... sentences) {
    Stream.of(sentences)
        .filter(sentence -> !sentence.isEmpty())
        .forEach(sentence -> found.putIfAbsent(sentence, file));
  }
}
