package roverlab.web.robot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageIO;
import roverlab.robot.MockPi;
import roverlab.settings.Json;

/** Serves on loopback as ustreamer does: a snapshot, a stream, and a page. */
final class FakeCamera implements AutoCloseable {
  final byte[] jpeg;
  private final HttpServer server;

  FakeCamera() throws IOException {
    BufferedImage picture = new BufferedImage(320, 240, BufferedImage.TYPE_INT_RGB);
    for (int pixel = 0; pixel < 320 * 240; pixel++) {
      picture.setRGB(pixel % 320, pixel / 320, pixel / 320 < 140 ? 0xC8D0D8 : 0x806040);
    }
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    ImageIO.write(picture, "jpeg", encoded);
    jpeg = encoded.toByteArray();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/snapshot", exchange -> reply(exchange, "image/jpeg", jpeg).close());
    server.createContext(
        "/page", exchange -> reply(exchange, "text/html", bytes("<h1>Camera</h1>")).close());
    server.createContext("/stream", this::stream);
    server.start();
  }

  /** One frame, after which the stream stays open. */
  private void stream(HttpExchange exchange) throws IOException {
    String part =
        "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: "
            + jpeg.length
            + "\r\nX-Timestamp: 1.5\r\n\r\n";
    OutputStream out = reply(exchange, "multipart/x-mixed-replace;boundary=frame", bytes(part));
    out.write(jpeg);
    out.write(bytes("\r\n--frame\r\n"));
    out.flush();
  }

  private static OutputStream reply(HttpExchange exchange, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().add("Content-Type", type);
    exchange.sendResponseHeaders(200, 0);
    exchange.getResponseBody().write(body);
    return exchange.getResponseBody();
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  /** The mock Pi's wiring, with this camera. */
  String wiring(String path) {
    String address = "http://127.0.0.1:" + server.getAddress().getPort() + path;
    return ((ObjectNode) Json.parse(MockPi.WIRING)).put("camera", address).toPrettyString();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
