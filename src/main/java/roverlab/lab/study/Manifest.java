package roverlab.lab.study;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;

/**
 * What a study's zip says it holds.
 *
 * @param sha256 of every other file, by its path
 */
public record Manifest(
    int format, String study, String name, String version, Map<String, String> sha256) {
  static final String FILE = "manifest.json";

  static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("Every Java has SHA-256", e);
    }
  }
}
