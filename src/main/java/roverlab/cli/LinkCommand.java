package roverlab.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.access.Certificate;
import roverlab.access.Qr;
import roverlab.access.SelfSigned;
import roverlab.core.Text;
import roverlab.store.DataFolder;

@Command(
    name = "link",
    header = "Prints a new link that signs you in as the owner.",
    description = {
      "The token at its end is also a bearer token for scripts. It lasts until it is revoked.",
      "No server is needed; one that is running accepts the link at once."
    })
final class LinkCommand implements Callable<Integer> {
  @Option(
      names = "--revoke-all",
      description =
          "First end every earlier link, class code and session, and close their sockets.")
  private boolean revokeAll;

  @Mixin private DataOption data = new DataOption();

  /** What helps someone carry a link to another device. It goes to standard error. */
  static void printAids(String link, Address address, DataFolder folder) {
    if (!address.shared()) {
      return;
    }
    System.err.println(new Qr(link).forTerminal());
    Certificate own = SelfSigned.stored(folder);
    if (own != null) {
      Terminal.note(
          Text.of(
              "If the browser warns about the lab's own certificate, check its SHA-256 fingerprint and go on:"));
      System.err.println(own.fingerprint());
    }
  }

  @Override
  public Integer call() {
    DataFolder folder = data.folder();
    Access access = new Access(folder, Access.steadyClock());
    if (revokeAll) {
      access.revokeAll();
    }
    String token = access.newOwnerLink();
    access.requireSaved();
    Address address = Address.lastUsed(folder);
    String link = address.ownerLink(SelfSigned.pinned(token, address.forOwner(), folder));
    System.out.println(link);
    if (Terminal.isInteractive()) {
      printAids(link, address, folder);
    }
    return 0;
  }
}
