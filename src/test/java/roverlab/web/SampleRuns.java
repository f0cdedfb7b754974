package roverlab.web;

/** Starts simulated runs through the API, and gives the address of each. */
final class SampleRuns {
  private SampleRuns() {}

  static String request(double minutes, String speed) {
    return "{\"task\": {\"type\": \"wall-avoidance\", \"minutes\": %s}, \"learner\": {\"type\": \"q-learning\"}, \"seed\": 1, \"speed\": \"%s\"}"
        .formatted(minutes, speed);
  }

  static String start(Client client, double minutes, String speed) {
    return client.post("/api/runs", request(minutes, speed)).expect(201).header("Location");
  }

  /** It has 120 steps a minute. */
  static String finished(Client client, double minutes) {
    String run = start(client, minutes, "max");
    client.await(run, record -> record.get("status").asText().equals("finished"));
    return run;
  }
}
