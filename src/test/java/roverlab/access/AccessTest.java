package roverlab.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import roverlab.access.Access.Credential;
import roverlab.core.Text;
import roverlab.language.Language;
import roverlab.people.Person;
import roverlab.people.Role;
import roverlab.store.DataFolder;

class AccessTest {
  private static final Duration HOUR = Duration.ofHours(1);

  @TempDir Path data;
  private Instant now = Instant.parse("2027-01-01T09:00:00Z");

  private Duration wallAhead = Duration.ZERO;

  private Access open() {
    Duration aheadAtStart = wallAhead;
    return new Access(
        new DataFolder(data), () -> now.plus(aheadAtStart), () -> now.plus(wallAhead));
  }

  private Path grants() {
    return data.resolve("access/grants.json");
  }

  @Test
  void everythingOutlastsARestartThoughNoSecretIsStored() throws IOException {
    Access access = open();
    String owner = access.newOwnerLink();
    Invitation code = access.invite(Role.OPERATOR, HOUR);
    String member =
        access
            .students()
            .join(access.find(Credential.code(code.code())), "Aki", "192.0.2.1", List.of());

    Access restarted = open();
    assertThat(restarted.find(Credential.token(owner)).person()).isEqualTo(Person.OWNER);
    assertThat(restarted.find(Credential.session(Access.sessionOf(member))).person().name())
        .isEqualTo("Aki");
    assertThat(restarted.find(Credential.code(code.code())).id()).isEqualTo(code.id());
    assertThat(restarted.invitations().getFirst().code()).isNull();
    assertThat(Files.readString(grants()))
        .doesNotContain(
            owner,
            member,
            Access.sessionOf(owner),
            code.token(),
            code.code(),
            code.code().replace("-", ""));
    assertThat(Files.getPosixFilePermissions(grants()))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void neitherACookieNorAStoredHashIsAToken() {
    Access access = open();
    String token = access.newOwnerLink();
    assertThat(access.find(Credential.token(Access.sessionOf(token)))).isNull();
    assertThat(access.find(Credential.session(token))).isNull();
    for (String hash : access.find(Credential.token(token)).hashes()) {
      assertThat(access.find(Credential.token(hash))).isNull();
      assertThat(access.find(Credential.session(hash))).isNull();
    }
  }

  @Test
  void aCodeIsReadHoweverItIsTyped() {
    for (String typed : List.of("a01k-9xzq", " AO1K 9XZQ ", "aolk9xzq", "A0IK–9XZQ", "Ａ０１Ｋー９ＸＺＱ")) {
      assertThat(Credential.code(typed)).as(typed).isEqualTo(Credential.code("A01K-9XZQ"));
    }
    assertThat(Credential.code("A01K-9XZR")).isNotEqualTo(Credential.code("A01K-9XZQ"));
  }

  @Test
  void guestsEndOnTimeButTheOwnerNever() {
    Access access = open();
    Credential owner = Credential.token(access.newOwnerLink());
    Credential viewer = Credential.token(access.invite(Role.VIEWER, HOUR).token());

    now = now.plus(HOUR).minusSeconds(1);
    assertThat(List.of(access, open())).allMatch(lab -> lab.find(viewer) != null);
    now = now.plusSeconds(1);
    assertThat(List.of(access, open()))
        .allMatch(lab -> lab.find(viewer) == null && lab.find(owner) != null);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 90, -1, -90})
  void aCodeKeepsItsTimeAcrossRestartsWhenTheWallClockJumps(int days) {
    Access access = open();
    access.invite(Role.OPERATOR, HOUR);
    wallAhead = Duration.ofDays(days);
    access.invite(Role.OPERATOR, HOUR);
    now = now.plusSeconds(60);
    assertThat(open().invitations()).map(Invitation::secondsLeft).containsExactly(3540L, 3540L);

    access = open();
    wallAhead = Duration.ofDays(2L * days);
    access.noteTime();
    now = now.plusSeconds(60);
    assertThat(open().invitations()).map(Invitation::secondsLeft).containsExactly(3480L, 3480L);
  }

  @Test
  void aRestartWithTheClockFarBehindNeitherEndsACodeNorRenewsIt() {
    Access access = open();
    access.invite(Role.OPERATOR, HOUR);
    now = now.plusSeconds(1200);
    access.noteTime();
    wallAhead = Duration.ofDays(-90);
    assertThat(open().invitations()).map(Invitation::secondsLeft).containsExactly(2400L);
  }

  @Test
  void aLabFromTheFirstReleaseTurnsToHttps() throws IOException {
    Files.createDirectories(grants().getParent());
    Files.writeString(grants(), "{\"format\":1,\"httpsOnly\":false,\"grants\":[]}");
    Access access = open();
    assertThat(access.damage()).isNull();
    assertThat(access.httpsOnly()).isTrue();
    access.setHttpsOnly(false);
    assertThat(open().httpsOnly()).isFalse();
  }

  @Test
  void aLinkMadeAfterTheClockJumpedEndsNoLesson() {
    Access server = open();
    Credential code = Credential.code(server.invite(Role.OPERATOR, HOUR).code());
    new Access(new DataFolder(data), () -> now.plus(Duration.ofDays(90))).newOwnerLink();
    assertThat(server.find(code)).isNotNull();
  }

  @Test
  void writersSideBySideLoseNothing() {
    List<String> tokens =
        IntStream.range(0, 12).parallel().mapToObj(_ -> open().newOwnerLink()).toList();
    assertThat(tokens).allMatch(token -> open().find(Credential.token(token)) != null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"format\":1,\"gra",
        "null",
        "{\"format\":2,\"grants\":[]}",
        "{\"format\":1,\"grants\":[{}]}"
      })
  void aDamagedFileLetsNobodyInAndIsLeftUntilAllIsRevoked(String content) throws IOException {
    Access access = open();
    String earlier = access.newOwnerLink();
    Files.writeString(grants(), content);

    assertThat(access.find(Credential.token(earlier))).isNull();
    assertThat(access.find(Credential.token(access.newOwnerLink()))).isNotNull();
    assertThatThrownBy(access::requireSaved)
        .hasMessageContaining("grants.json")
        .hasMessageContaining("--revoke-all");
    assertThat(grants()).hasContent(content);

    access.revokeAll();
    assertThat(open().damage()).isNull();
  }

  @Test
  void onADiskThatTakesNothingPeopleStillGetInAndOut() throws IOException {
    Access access = open();
    Invitation viewer = access.invite(Role.VIEWER, HOUR);
    Files.createDirectories(data.resolve("access/.grants.json.new/in-the-way"));

    assertThat(access.find(Credential.token(access.newOwnerLink()))).isNotNull();
    assertThatThrownBy(() -> access.revoke(viewer.id()))
        .hasMessageContaining("only until the lab restarts");
    assertThat(access.find(Credential.token(viewer.token()))).isNull();
  }

  @Test
  void namesAreOneLineAndNeverPassForAnothers() {
    assertThat(PersonNames.distinct(" Aki\r\n\u202E Sato ", List.of())).isEqualTo("Aki Sato");
    assertThat(PersonNames.distinct("Aki", List.of("Aki", "Aki (2)"))).isEqualTo("Aki (3)");
    assertThat(PersonNames.distinct("owner", List.of())).isEqualTo("owner (2)");
    assertThat(PersonNames.distinct("=<b>\"👩‍🔬", List.of())).isEqualTo("=<b>\"👩‍🔬");
    assertThatThrownBy(() -> PersonNames.distinct("\u3000\u200B", List.of()))
        .hasMessageContaining("Enter your name");
    assertThatThrownBy(() -> PersonNames.distinct("x".repeat(41), List.of()))
        .hasMessageContaining("40");
  }

  @Test
  void namesThatLookAlikeAreNumbered() {
    List<String> taken = List.of("Aki Sato", "Bill", "José", "カトウ", "Tom");
    for (String alike :
        List.of(
            "Owner\u200B",
            "Ｏｗｎｅｒ",
            "\u041Ewn\u0435r",
            "0wner",
            "Ow\u00ADner",
            "viewer",
            "aki  sato",
            "AkiSato\u3164",
            "\u0391ki Sato",
            "BiII",
            "Jose\u0301",
            "力トウ",
            "ｶﾄｳ",
            "Torn",
            Language.JAPANESE.render(Person.OWNER.label()),
            Language.JAPANESE.render(Text.of("Viewer")),
            Language.JAPANESE.render(Text.of("The lab itself")))) {
      assertThat(PersonNames.distinct(alike, taken)).as(alike).endsWith(" (2)");
    }
    for (String other : List.of("Aki Kato", "Jose", "ガトウ", "Владимир", "محمد", "Tim")) {
      assertThat(PersonNames.distinct(other, taken)).isEqualTo(other);
    }
    assertThatThrownBy(() -> PersonNames.distinct("\u3164\u2800", taken))
        .hasMessageContaining("Enter your name");
  }

  @Test
  void aRateLimitGivesABurstThenOneTryAnInterval() {
    RateLimit limit = new RateLimit(() -> now, 3, Duration.ofSeconds(2));
    assertThat(IntStream.range(0, 100).filter(_ -> limit.tryTake("a")).count()).isEqualTo(3);
    assertThat(limit.tryTake("b")).isTrue();
    now = now.plusSeconds(2);
    assertThat(IntStream.range(0, 100).filter(_ -> limit.tryTake("a")).count()).isEqualTo(1);
  }

  @Test
  void linksNameTheSchemeAndPortThatEachRoleShouldUse() {
    Address installed = new Address("192.0.2.7", 80, 443, null);
    assertThat(installed.ownerLink("T")).isEqualTo("https://192.0.2.7/?token=T");
    assertThat(installed.forGuests(false, null)).isEqualTo("http://192.0.2.7");
    assertThat(new Address("0.0.0.0", 8080, 8443, null).forGuests(true, "192.0.2.7"))
        .isEqualTo("https://192.0.2.7:8443");
    assertThat(new Address("::1", 8080, null, null).forOwner()).isEqualTo("http://[::1]:8080");
    assertThat(new Address("0.0.0.0", 80, 443, "http://robot.test").forOwner())
        .isEqualTo("https://robot.test");
  }
}
