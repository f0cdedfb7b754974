package roverlab.access;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import roverlab.core.Refusal;
import roverlab.core.Text;
import roverlab.store.Sha256;

/** A certificate chain and its key, read from PEM files. */
public record Certificate(List<X509Certificate> chain, PrivateKey key) {
  private static final Pattern PKCS8 =
      Pattern.compile("-----BEGIN PRIVATE KEY-----([^-]+)-----END");

  public static Certificate read(Path chainFile, Path keyFile) {
    List<X509Certificate> chain = readChain(chainFile);
    Matcher pem = PKCS8.matcher(new String(bytesOf(keyFile), ISO_8859_1));
    if (!pem.find()) {
      throw Refusal.badInput(
          Text.of(
              "{0} holds no unencrypted PKCS #8 key. Convert it with: openssl pkey -in {0} -out key.pem",
              keyFile));
    }
    PublicKey certified = chain.getFirst().getPublicKey();
    try {
      PKCS8EncodedKeySpec encoded =
          new PKCS8EncodedKeySpec(Base64.getMimeDecoder().decode(pem.group(1)));
      PrivateKey key = KeyFactory.getInstance(certified.getAlgorithm()).generatePrivate(encoded);
      requirePair(key, certified);
      return new Certificate(chain, key);
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw Refusal.badInput(
          Text.of("{0} is not the key of the certificate in {1}.", keyFile, chainFile));
    }
  }

  /** SHA-256, as a browser shows it. */
  public String fingerprint() {
    try {
      return HexFormat.ofDelimiter(":")
          .withUpperCase()
          .formatHex(Sha256.newDigest().digest(chain.getFirst().getEncoded()));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  public SSLContext context() {
    try {
      char[] noPassword = {};
      KeyStore store = KeyStore.getInstance("JKS");
      store.load(null, null);
      store.setKeyEntry("server", key, noPassword, chain.toArray(X509Certificate[]::new));
      KeyManagerFactory keys =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      keys.init(store, noPassword);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(keys.getKeyManagers(), new TrustManager[0], null);
      return context;
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<X509Certificate> readChain(Path file) {
    String text =
        new String(bytesOf(file), ISO_8859_1)
            .replaceAll("-----BEGIN PRIVATE KEY-----[^-]+-----END PRIVATE KEY-----", "");
    List<X509Certificate> chain;
    try {
      chain =
          CertificateFactory.getInstance("X.509")
              .generateCertificates(new ByteArrayInputStream(text.strip().getBytes(ISO_8859_1)))
              .stream()
              .map(X509Certificate.class::cast)
              .toList();
    } catch (GeneralSecurityException e) {
      chain = List.of();
    }
    if (chain.isEmpty()) {
      throw Refusal.badInput(Text.of("{0} holds no certificate in PEM form.", file));
    }
    return chain;
  }

  private static void requirePair(PrivateKey key, PublicKey certified)
      throws GeneralSecurityException {
    Signature signature =
        Signature.getInstance(
            switch (key.getAlgorithm()) {
              case "EC" -> "SHA256withECDSA";
              case "RSA" -> "SHA256withRSA";
              default -> key.getAlgorithm();
            });
    signature.initSign(key);
    byte[] signed = signature.sign();
    signature.initVerify(certified);
    if (!signature.verify(signed)) {
      throw new GeneralSecurityException("Not a pair");
    }
  }

  private static byte[] bytesOf(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw Refusal.badInput(Text.of("{0} cannot be read: {1}", file, e));
    }
  }
}
