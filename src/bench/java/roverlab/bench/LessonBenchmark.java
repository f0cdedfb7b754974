package roverlab.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import roverlab.cli.LabProcess;
import roverlab.lesson.ReadyLesson;
import roverlab.lesson.Rules;
import roverlab.web.Client;

/**
 * From a class handing in at one moment to the last mark, for each ready lesson. The lab's own
 * entries for the board, {@code auto} among them, are being marked meanwhile.
 */
final class LessonBenchmark {
  private static final int STUDENTS = 24;
  private static final double TARGET_SECONDS = 30;

  private LessonBenchmark() {}

  static void run(Path data) throws Exception {
    Table.header("Measure", "roverlab", "Target");
    try (LabProcess lab = LabProcess.shipped(data);
        HttpClient http = HttpClient.newHttpClient()) {
      String code = lab.owner().post("/api/invitations", "{}").json().get("code").asText();
      Client door = new Client(http, lab.address()).with("Origin", lab.address());
      List<Client> students = new ArrayList<>();
      for (int i = 0; i < STUDENTS; i++) {
        students.add(
            door.keepingCookieOf(door.postForm("/join", Map.of("code", code, "name", "S"))));
      }
      for (ReadyLesson lesson : ReadyLesson.ALL) {
        double seconds = secondsToMark(lab.owner(), students, lesson);
        Table.row(
            "Mark " + STUDENTS + " entries: " + lesson.name(),
            Table.amount(seconds, "s"),
            Table.under(TARGET_SECONDS, "s", seconds));
      }
    }
  }

  /** No two alike, since equal entries are marked once. */
  private static ObjectNode differing(ReadyLesson lesson, int student) {
    Rules rules = lesson.assignment().rules();
    ObjectNode chosen = rules.given();
    chosen.withObject("/learner").put("epsilon", 0.02 * student);
    chosen.withObject("/task").put("reward", "10*metres - " + student + "*contact");
    chosen.withObject("/task/sensors/0").put("angle", 20 + student);
    return rules.with(chosen);
  }

  private static double secondsToMark(Client owner, List<Client> students, ReadyLesson lesson) {
    Map<Client, String> runs = new HashMap<>();
    for (Client student : students) {
      String request = differing(lesson, runs.size()).put("speed", "max").toString();
      String run = student.post("/api/runs", request).expect(201).json().get("id").asText();
      student.await("/api/runs/" + run, it -> it.get("status").asText().equals("finished"));
      runs.put(student, run);
    }
    String assignment = owner.post("/api/lessons/" + lesson.id()).expect(201).header("Location");
    long start = System.nanoTime();
    try (ExecutorService room = Executors.newVirtualThreadPerTaskExecutor()) {
      runs.forEach(
          (student, run) ->
              room.execute(
                  () ->
                      student
                          .post(assignment + "/entries", "{\"run\": \"" + run + "\"}")
                          .expect(201)));
    }
    owner.await(assignment + "/board", board -> board.get("students").size() == STUDENTS);
    double seconds = (System.nanoTime() - start) / 1e9;
    owner.delete(assignment).expect(204);
    return seconds;
  }
}
