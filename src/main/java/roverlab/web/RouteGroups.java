package roverlab.web;

import java.util.ArrayList;
import java.util.List;
import roverlab.access.Access;
import roverlab.access.Address;
import roverlab.lab.Lab;
import roverlab.web.http.Assets;
import roverlab.web.http.Routes;
import roverlab.web.importance.ImportanceRoutes;
import roverlab.web.lessons.AssignmentPages;
import roverlab.web.lessons.AssignmentRoutes;
import roverlab.web.lessons.SettingPages;
import roverlab.web.people.ClassRoutes;
import roverlab.web.python.PythonRoutes;
import roverlab.web.queue.QueueRoutes;
import roverlab.web.robot.RobotRoutes;
import roverlab.web.robot.SetupRoutes;
import roverlab.web.runs.RunPages;
import roverlab.web.runs.RunRoutes;
import roverlab.web.schema.DescriptionRoutes;
import roverlab.web.start.StartPage;
import roverlab.web.studies.PlanPages;
import roverlab.web.studies.StudyPages;
import roverlab.web.studies.StudyRoutes;
import roverlab.web.tasks.TaskPages;
import roverlab.web.tasks.TaskRoutes;

/** Every feature's routes. */
public final class RouteGroups {
  private RouteGroups() {}

  public static List<Routes.Group> of(Lab lab, Access access, Address address) {
    List<Routes.Group> groups = new ArrayList<>();
    groups.add(new Assets());
    groups.add(new HealthRoutes());
    groups.add(new DescriptionRoutes());
    groups.add(new ClassRoutes(access, address, lab.audit()));
    groups.add(new RunRoutes(lab));
    groups.add(new RobotRoutes(lab.robot()));
    groups.add(new SetupRoutes(lab.robot()));
    groups.add(new QueueRoutes(lab));
    groups.add(new PythonRoutes(lab, address));
    groups.add(new StartPage(lab));
    groups.add(new RunPages(lab));
    groups.add(new TaskRoutes(lab.tasks()));
    groups.add(new TaskPages(lab));
    groups.add(new StudyRoutes(lab));
    groups.add(new StudyPages(lab));
    groups.add(new PlanPages(lab));
    groups.add(new ImportanceRoutes(lab));
    groups.add(new AssignmentRoutes(lab));
    groups.add(new AssignmentPages(lab));
    groups.add(new SettingPages(lab));
    return groups;
  }
}
