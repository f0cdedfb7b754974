package roverlab.access;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import roverlab.store.Sha256;

/** Makes tokens and codes, and the hashes that are all that is ever stored of them. */
final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Crockford's base 32: no I, L, O or U, so that nothing is misread from a projector. */
  private static final String CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

  private static final int CODE_LENGTH = 8;
  private static final String OF_A_SESSION = "s-";

  /** A token may end with the hash of the lab's certificate, which is for its bearer to check. */
  static final String BEFORE_THE_PIN = ".";

  private Secrets() {}

  static String newToken() {
    return randomHex(20);
  }

  static String newId() {
    return randomHex(6);
  }

  static String newCode() {
    StringBuilder code = new StringBuilder();
    RANDOM
        .ints(CODE_LENGTH, 0, CODE_LETTERS.length())
        .forEach(i -> code.append(CODE_LETTERS.charAt(i)));
    return code.insert(CODE_LENGTH / 2, '-').toString();
  }

  static String tokenHash(String token) {
    return token.startsWith(OF_A_SESSION)
        ? sessionHash(sessionOf(token))
        : hash("token", withoutPin(token));
  }

  /** A token that stands for a session. Being derived, it ends with it and needs no storing. */
  static String tokenOf(String session) {
    return OF_A_SESSION + session;
  }

  private static String withoutPin(String token) {
    return token.split(Pattern.quote(BEFORE_THE_PIN), -1)[0];
  }

  /** The cookie that a token is exchanged for. Being derived, it needs no write to a full disk. */
  static String sessionOf(String token) {
    String secret = withoutPin(token);
    return secret.startsWith(OF_A_SESSION)
        ? secret.substring(OF_A_SESSION.length())
        : hash("cookie", secret);
  }

  static String sessionHash(String session) {
    return hash("session", session);
  }

  /** The same whatever the letter case, spacing, dashes or character width it was typed in. */
  static String codeHash(String typed) {
    String code = Normalizer.normalize(typed, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
    return hash("code", code.replaceAll("[^0-9A-Z]", "").replace('O', '0').replaceAll("[IL]", "1"));
  }

  private static String hash(String purpose, String secret) {
    return HexFormat.of()
        .formatHex(
            Sha256.newDigest().digest((purpose + ":" + secret).getBytes(StandardCharsets.UTF_8)));
  }

  private static String randomHex(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
