package roverlab.cli;

import java.nio.file.Path;
import java.util.List;
import roverlab.access.Address;
import roverlab.control.Connection;
import roverlab.control.FilePi;
import roverlab.store.DataFolder;

/** {@code roverlab serve} for a {@link LabProcess}, with a {@link FilePi} as its robot. */
public final class ServeOnFilePins {
  public static void main(String[] arguments) throws InterruptedException {
    Path data = Path.of(arguments[List.of(arguments).indexOf("--data") + 1]);
    Serving serving =
        new Serving(
            new DataFolder(data),
            new Address(Address.USUAL_HOST, 0, null, null),
            null,
            lab ->
                lab.robot()
                    .connection()
                    .open(FilePi.beside(data).launch(), data.resolve(Connection.USUAL_FILE)));
    Runtime.getRuntime().addShutdownHook(new Thread(serving::close));
    System.out.println("http://" + Address.USUAL_HOST + ":" + serving.address().port());
    Thread.currentThread().join();
  }
}
