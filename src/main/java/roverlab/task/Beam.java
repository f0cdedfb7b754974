package roverlab.task;

import roverlab.core.Channel;

/** A distance or obstacle sensor as a scene has it. The angle is in radians. */
record Beam(String sensor, Channel.Kind kind, double angle, double range) {
  static Beam of(Channel channel) {
    return new Beam(
        channel.name(), channel.kind(), Math.toRadians(channel.angle()), channel.range());
  }
}
