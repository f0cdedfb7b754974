package roverlab.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.access.Certificate;
import roverlab.access.Renewal;
import roverlab.access.SelfSigned;
import roverlab.access.ServerLock;
import roverlab.lab.Lab;
import roverlab.process.Garbage;
import roverlab.store.DataFolder;
import roverlab.store.LogFile;
import roverlab.web.Server;
import roverlab.web.http.Ports;
import roverlab.worker.Workers;

/** A lab being served, and all that it holds open. */
final class Serving implements AutoCloseable {
  private final Deque<AutoCloseable> held = new ArrayDeque<>();
  private final Access access;
  private final Address address;

  /**
   * Starts serving.
   *
   * @param own the owner's certificate; without one the lab makes its own, if it needs any
   * @param equip attaches the robot, once it is sure that no other server has this folder or port
   */
  Serving(DataFolder data, Address asked, @Nullable Certificate own, Consumer<Lab> equip) {
    try {
      held.push(ServerLock.take(data));
      held.push(Workers::dismiss);
      data.clearStaging();
      held.push(LogFile.keep(data));
      boolean needsOne = own == null && asked.httpsPort() != null;
      Certificate made = needsOne ? SelfSigned.storedOrNew(data, asked.publicHost()) : null;
      Ports ports = new Ports(asked, made == null ? own : made);
      held.push(ports);
      address = ports.address();
      address.remember(data);
      access = new Access(data, Access.steadyClock());
      access.reserveRoom();
      Lab lab = Lab.open(data);
      // The lab closes first: motors stop at once, and viewers hear how their runs ended.
      held.push(lab);
      equip.accept(lab);
      lab.queue().dropScripts();
      Server server = new Server(lab, access, ports);
      held.pop();
      held.push(server);
      held.push(new Garbage(lab.robot()::isFree));
      if (made != null) {
        held.push(
            new Renewal(data, asked.publicHost(), made, server::isQuiet, ports::useCertificate)
                .start());
      }
      held.push(lab);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  Access access() {
    return access;
  }

  Address address() {
    return address;
  }

  @Override
  public void close() {
    while (!held.isEmpty()) {
      try {
        held.pop().close();
      } catch (Exception e) {
        LoggerFactory.getLogger(Serving.class).error("The lab did not close cleanly", e);
      }
    }
  }
}
