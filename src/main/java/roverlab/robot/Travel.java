package roverlab.robot;

/** How far the wheels have been told to go, whether or not the robot went. */
final class Travel {
  /**
   * Sums since the robot was connected, in seconds at full speed.
   *
   * @param ahead negative for backing
   * @param turned left positive
   */
  record Sums(double ahead, double turned) {}

  private double left;
  private double right;
  private long since;
  private double ahead;
  private double turned;

  synchronized void command(double leftSpeed, double rightSpeed, long now) {
    advance(now);
    left = leftSpeed;
    right = rightSpeed;
  }

  synchronized Sums at(long now) {
    advance(now);
    return new Sums(ahead, turned);
  }

  private void advance(long now) {
    if (now > since) {
      double seconds = Clock.seconds(now - since);
      ahead += (left + right) / 2 * seconds;
      turned += (right - left) / 2 * seconds;
      since = now;
    }
  }
}
