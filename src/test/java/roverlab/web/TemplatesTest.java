package roverlab.web;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gg.jte.output.StringOutput;
import java.util.Map;
import org.junit.jupiter.api.Test;
import roverlab.core.RunEnded;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.web.http.Templates;
import roverlab.web.http.View;

class TemplatesTest {
  @Test
  void aReaderWhoLeavesEndsTheJobRatherThanFailsIt() {
    RunEnded left = RunEnded.stopped(Text.plain("Left"));
    StringOutput unread =
        new StringOutput() {
          @Override
          public void writeContent(String value) {
            throw left;
          }
        };
    View view = View.ofJob(Person.OWNER, Language.ENGLISH);
    assertThatThrownBy(() -> Templates.render("robot/placement.jte", view, Map.of(), unread))
        .isSameAs(left);
  }
}
