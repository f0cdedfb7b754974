package roverlab.robot.wiring;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import roverlab.core.Channel;
import roverlab.core.Refusal;
import roverlab.core.Text;

/** What a two-wheeled body may be able to sense. */
public enum Sense {
  /** 1 while an obstacle is seen ahead on the left, else 0. */
  LEFT,
  RIGHT,
  /** 1 while pushing on something, else 0. */
  CONTACT,
  /** Metres to the wall ahead. */
  FRONT,
  /** Metres to the wall on the left. */
  SIDE;

  public static Sense of(Channel channel) {
    for (Sense sense : values()) {
      Channel each =
          switch (sense) {
            case LEFT -> Channel.LEFT_BEAM;
            case RIGHT -> Channel.RIGHT_BEAM;
            case CONTACT -> Channel.CONTACT;
            case FRONT -> Channel.FRONT;
            case SIDE -> Channel.SIDE;
          };
      if (each.kind() == channel.kind() && each.angle() == channel.angle()) {
        return sense;
      }
    }
    throw Refusal.badInput(
        Text.of(
            "This task needs sensors that the wiring file does not have: {0}.", channel.name()));
  }

  public static Set<Sense> of(List<Channel> channels) {
    return channels.stream().map(Sense::of).collect(Collectors.toSet());
  }
}
