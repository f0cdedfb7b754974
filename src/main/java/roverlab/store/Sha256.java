package roverlab.store;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash of secrets, certificates and the files in a zip. */
public final class Sha256 {
  private Sha256() {}

  public static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new LinkageError("Every Java has SHA-256", e);
    }
  }
}
