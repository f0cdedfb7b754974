package roverlab.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import roverlab.core.Text;
import roverlab.store.DataFolder;

class AuditLogTest {
  private static final Text STOPPED = Text.plain("stopped");
  private static final Person AKI = new Person("1", "=Aki\n{\"format\":1} <b>😀", Role.OPERATOR);

  @TempDir Path data;

  private AuditLog open() {
    return new AuditLog(new DataFolder(data));
  }

  @Test
  void eachPersonsRepeatsAreFoldedAndANameStaysOnItsLine() throws IOException {
    try (AuditLog log = open()) {
      for (int press = 0; press < 500; press++) {
        log.record(AKI, STOPPED);
        log.record(Person.OWNER, STOPPED);
      }
      log.record(Text.plain("armed"));
      log.record(AKI, STOPPED);
    }
    assertThat(open().recent(10))
        .extracting(AuditLog.Entry::who)
        .containsExactly(AKI, null, Person.OWNER, AKI);
    assertThat(Files.readAllLines(data.resolve("audit.jsonl"))).hasSize(4);
  }

  @Test
  void aTornLineCostsNoOtherEntry() throws IOException {
    try (AuditLog log = open()) {
      log.record(AKI, STOPPED);
    }
    Files.writeString(
        data.resolve("audit.jsonl"),
        "null\n{\"format\":1}\n{\"format\":1,\"at\":\"20",
        StandardOpenOption.APPEND);
    try (AuditLog log = open()) {
      log.record(Person.OWNER, STOPPED);
    }
    assertThat(open().recent(10))
        .extracting(AuditLog.Entry::who)
        .containsExactly(Person.OWNER, AKI);
  }
}
