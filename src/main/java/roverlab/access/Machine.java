package roverlab.access;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What this machine is called on its network. */
public final class Machine {
  /** Endings that routers and mDNS give a machine's name, and that no stranger can register. */
  private static final List<String> PRIVATE_DOMAINS =
      List.of(".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain");

  private Machine() {}

  public static List<String> names() {
    String full = hostName();
    String bare = bareName();
    return Stream.concat(Stream.of(full, bare), PRIVATE_DOMAINS.stream().map(bare::concat))
        .distinct()
        .toList();
  }

  /**
   * Its IPv4 addresses beyond loopback; real interfaces come before bridges that were added later.
   */
  public static List<String> addresses() {
    try {
      return NetworkInterface.networkInterfaces()
          .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
          .map(InetAddress::getHostAddress)
          .toList();
    } catch (SocketException e) {
      return List.of();
    }
  }

  /** Its mDNS name, which outlasts a DHCP lease, if Avahi announces it; otherwise an address. */
  static String lastingName() {
    return Files.exists(Path.of("/run/avahi-daemon/pid")) ? bareName() + ".local" : address();
  }

  static String address() {
    return addresses().stream().findFirst().orElse("127.0.0.1");
  }

  static String bareName() {
    return hostName().split("\\.", 2)[0];
  }

  /** Linux is asked directly, since the JDK's way waits for a name server that may not be there. */
  private static String hostName() {
    Path linux = Path.of("/proc/sys/kernel/hostname");
    try {
      String name =
          Files.exists(linux)
              ? Files.readAllLines(linux).getFirst()
              : InetAddress.getLocalHost().getHostName();
      return name.toLowerCase(Locale.ROOT);
    } catch (IOException e) {
      return "localhost";
    }
  }
}
