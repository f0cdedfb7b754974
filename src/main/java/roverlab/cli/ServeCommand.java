package roverlab.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import roverlab.access.Address;
import roverlab.access.SelfSigned;
import roverlab.core.Text;
import roverlab.robot.guard.Systemd;
import roverlab.store.DataFolder;

@Command(
    name = "serve",
    header = "Serves the lab: its pages, API and live sockets.",
    description = {
      "On a terminal it prints a link that signs you in as the owner. Elsewhere it prints no secret: run roverlab link.",
      "Only this machine can connect unless --host says otherwise."
    })
final class ServeCommand implements Callable<Integer> {
  @Mixin private AddressOptions network = new AddressOptions();
  @Mixin private RobotOption robot = new RobotOption();
  @Mixin private DataOption data = new DataOption();

  @Override
  public Integer call() throws InterruptedException {
    DataFolder folder = data.folder();
    Serving serving = new Serving(folder, network.address(), network.certificate(), robot::connect);
    Runtime.getRuntime().addShutdownHook(new Thread(serving::close, "shutdown"));
    Systemd.ready();
    greet(serving, folder);
    new CountDownLatch(1).await();
    return 0;
  }

  private static void greet(Serving serving, DataFolder folder) {
    Address address = serving.address();
    Terminal.say(
        Text.of(
            "roverlab is serving at {0} and keeps its runs in {1}",
            address.forOwner(), folder.root()));
    if (address.shared()) {
      Terminal.say(Text.of("A class joins at {0}", address.forGuests(false, null)));
    }
    Text damage = serving.access().damage();
    if (damage != null) {
      Terminal.complain(damage);
    }
    if (Terminal.isInteractive()) {
      String token = serving.access().newOwnerLink();
      String link = address.ownerLink(SelfSigned.pinned(token, address.forOwner(), folder));
      String advice = Terminal.render(Text.of("Open this link to sign in:"));
      System.out.println("\n" + advice + "\n\n    " + link + "\n");
      LinkCommand.printAids(link, address, folder);
      Terminal.say(Text.of("Press Ctrl+C to stop."));
    } else {
      boolean usual = folder.equals(DataFolder.usual());
      String command = "roverlab link" + (usual ? "" : " --data '" + folder.root() + "'");
      Terminal.say(Text.of("For a sign-in link, run: {0}", command));
    }
  }
}
