package roverlab.script;

import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A Unix socket that carries lines to and from one program. Its folder admits only this process's
 * own user, who can read the lab's data anyway.
 */
final class LocalSocket implements AutoCloseable {
  /** Waits for the selector, and throws once it has waited too long. */
  interface Waiter {
    void await(Selector selector) throws IOException;
  }

  private final Deque<Closeable> opened = new ArrayDeque<>();
  private final ByteBuffer line = ByteBuffer.allocate(Request.MAX_BYTES);
  private final Waiter waiter;
  private final Path path;
  private final Selector selector;
  private final ServerSocketChannel door;
  private @Nullable SocketChannel channel;

  LocalSocket(Waiter waiter) throws IOException {
    this.waiter = waiter;
    path = Files.createTempDirectory("roverlab").resolve("socket");
    opened.push(this::unlink);
    try {
      selector = keep(Selector.open());
      door = keep(ServerSocketChannel.open(StandardProtocolFamily.UNIX));
      door.bind(UnixDomainSocketAddress.of(path), 1)
          .configureBlocking(false)
          .register(selector, SelectionKey.OP_ACCEPT);
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  private <T extends Closeable> T keep(T resource) {
    opened.push(resource);
    return resource;
  }

  private void unlink() throws IOException {
    Files.deleteIfExists(path);
    Files.deleteIfExists(path.getParent());
  }

  Path path() {
    return path;
  }

  boolean wasEntered() {
    return channel != null;
  }

  /** Fails if the far end has hung up, or sends more than a request may have. */
  byte[] readLine() throws IOException {
    SocketChannel from = channel == null ? accept() : channel;
    line.clear();
    while (line.position() == 0 || line.get(line.position() - 1) != '\n') {
      waiter.await(selector);
      if (from.read(line) < 0 || !line.hasRemaining()) {
        throw new IOException("The line has no end");
      }
    }
    return Arrays.copyOf(line.array(), line.position());
  }

  private SocketChannel accept() throws IOException {
    SocketChannel entered;
    while ((entered = door.accept()) == null) {
      waiter.await(selector);
    }
    channel = keep(entered);
    door.close();
    unlink();
    entered.configureBlocking(false).register(selector, SelectionKey.OP_READ);
    return entered;
  }

  void writeLine(byte[] text) throws IOException {
    SocketChannel to = Objects.requireNonNull(channel);
    ByteBuffer left = ByteBuffer.allocate(text.length + 1).put(text).put((byte) '\n').flip();
    for (to.write(left); left.hasRemaining(); to.write(left)) {
      SelectionKey key = to.keyFor(selector).interestOps(SelectionKey.OP_WRITE);
      waiter.await(selector);
      key.interestOps(SelectionKey.OP_READ);
    }
  }

  @Override
  public void close() {
    while (!opened.isEmpty()) {
      try {
        opened.pop().close();
      } catch (IOException e) {
        LoggerFactory.getLogger(LocalSocket.class).warn("A script's socket did not close", e);
      }
    }
  }
}
