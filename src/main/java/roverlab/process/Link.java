package roverlab.process;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import roverlab.core.Refusal;
import roverlab.core.Text;

/**
 * Calls between two processes, in both directions, through plain interfaces. Arguments and results
 * are {@link Values}, and method names must differ. A {@link Refusal} or {@link RunEnded} is thrown
 * again at the caller's end. Each call is handled on a thread of its own, unless it is {@link
 * Inline}.
 */
public final class Link implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 14;
  private static final ExecutorService HANDLERS =
      Executors.newCachedThreadPool(Thread.ofPlatform().name("link-call").daemon().factory());

  private record Handler(Object service, Method method) {}

  private final DataInputStream in;
  private final DataOutputStream out;
  private final Text lost;
  private final Map<String, Handler> handlers = new ConcurrentHashMap<>();
  private final Map<Long, CompletableFuture<Frame>> waiting = new ConcurrentHashMap<>();
  private final AtomicLong calls = new AtomicLong();
  private final CompletableFuture<Text> closed = new CompletableFuture<>();

  /**
   * Joins two streams. Nothing is read until {@link #open}.
   *
   * @param lost the refusal that callers get once the far end has gone
   */
  public Link(InputStream in, OutputStream out, Text lost) {
    this.in = new DataInputStream(new BufferedInputStream(in, BUFFER_BYTES));
    this.out = new DataOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
    this.lost = lost;
  }

  /**
   * A child's link to the process that started it. It closes when that one ends, however it ends.
   */
  public static Link toParent() {
    System.setOut(System.err);
    return new Link(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        Text.of("The lab was shut down."));
  }

  /** Begins to answer, once the services are in place. */
  public void open() {
    Thread.ofPlatform().name("link").daemon().start(this::readUntilClosed);
  }

  /** Answers the far end's calls under this name, until the result is run. */
  public <T> Runnable serve(String name, Class<T> type, T service) {
    List<String> targets = new ArrayList<>();
    for (Method method : type.getMethods()) {
      method.setAccessible(true);
      targets.add(target(name, method));
      handlers.put(targets.getLast(), new Handler(service, method));
    }
    return () -> targets.forEach(handlers::remove);
  }

  /** What the far end serves under this name. Once it serves that no more, calls are refused. */
  public <T> T remote(String name, Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (_, method, arguments) ->
                method.getDeclaringClass() == Object.class
                    ? method.invoke(this, arguments)
                    : call(name, method, arguments == null ? new Object[0] : arguments)));
  }

  /** Completes with the reason that callers are given from then on. */
  public CompletableFuture<Text> closed() {
    return closed.copy();
  }

  private static String target(String name, Method method) {
    return name + "." + method.getName();
  }

  private @Nullable Object call(String name, Method method, Object[] arguments) {
    List<byte[]> values = new ArrayList<>();
    for (Object argument : arguments) {
      values.add(Values.encode(argument));
    }
    Inline inline = method.getAnnotation(Inline.class);
    if (inline != null && !inline.waits()) {
      send(new Frame(Frame.Kind.NOTICE, 0, target(name, method), values));
      return null;
    }
    long id = calls.incrementAndGet();
    CompletableFuture<Frame> answer = new CompletableFuture<>();
    waiting.put(id, answer);
    send(new Frame(Frame.Kind.CALL, id, target(name, method), values));
    if (closed.isDone()) {
      refuseWaiting();
    }
    Frame reply = answer.join();
    byte[] value = reply.values().getFirst();
    if (reply.kind() == Frame.Kind.FAILURE) {
      throw ((Failure) Objects.requireNonNull(Values.decode(value, Failure.class))).thrown();
    }
    return method.getReturnType() == void.class
        ? null
        : Values.decode(value, method.getGenericReturnType());
  }

  private void send(Frame frame) {
    try {
      synchronized (out) {
        frame.write(out);
      }
    } catch (IOException e) {
      close();
    }
  }

  private void readUntilClosed() {
    try (in) {
      while (true) {
        receive(Frame.read(in));
      }
    } catch (IOException farEndGone) {
      // Closing, below, tells all who wait.
    } finally {
      close();
    }
  }

  private void receive(Frame frame) {
    if (frame.kind() == Frame.Kind.RESULT || frame.kind() == Frame.Kind.FAILURE) {
      CompletableFuture<Frame> answer = waiting.remove(frame.id());
      if (answer != null) {
        answer.complete(frame);
      }
      return;
    }
    Handler handler = handlers.get(frame.target());
    // A refusal is sent aside: two readers that both wait to write would wait for ever.
    if (handler == null
        ? frame.kind() == Frame.Kind.NOTICE
        : handler.method.isAnnotationPresent(Inline.class)) {
      answer(frame, handler);
    } else {
      HANDLERS.execute(() -> answer(frame, handler));
    }
  }

  private void answer(Frame call, @Nullable Handler handler) {
    Frame reply;
    try {
      reply = new Frame(Frame.Kind.RESULT, call.id(), "", List.of(invoke(call, handler)));
    } catch (InvocationTargetException e) {
      reply = failure(call.id(), Objects.requireNonNullElse(e.getCause(), e));
    } catch (IllegalAccessException | RuntimeException | OutOfMemoryError e) {
      reply = failure(call.id(), e);
    }
    if (call.kind() == Frame.Kind.CALL) {
      send(reply);
    }
  }

  private static byte[] invoke(Frame call, @Nullable Handler handler)
      throws InvocationTargetException, IllegalAccessException {
    if (handler == null) {
      throw new Refusal(Refusal.Kind.CONFLICT, Text.of("That work has already ended."));
    }
    var types = handler.method.getGenericParameterTypes();
    @Nullable Object[] arguments = new Object[types.length];
    for (int index = 0; index < types.length; index++) {
      arguments[index] = Values.decode(call.values().get(index), types[index]);
    }
    return Values.encode(handler.method.invoke(handler.service, arguments));
  }

  private static Frame failure(long id, Throwable thrown) {
    return new Frame(Frame.Kind.FAILURE, id, "", List.of(Values.encode(Failure.of(thrown))));
  }

  private void refuseWaiting() {
    for (long id : waiting.keySet()) {
      receive(failure(id, new Refusal(Refusal.Kind.UNAVAILABLE, lost)));
    }
  }

  /** Refuses every call that is waiting, and all later ones. The far end's link closes too. */
  @Override
  public void close() {
    if (closed.complete(lost)) {
      // Aside, since a write to a frozen process may be holding the stream.
      HANDLERS.execute(this::closeOutput);
    }
    refuseWaiting();
  }

  private void closeOutput() {
    try {
      out.close();
    } catch (IOException alreadyBroken) {
      // The far end has gone, which is all that closing would tell it.
    }
  }
}
