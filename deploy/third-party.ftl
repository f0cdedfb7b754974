<#-- The build fills this in from each library's own pom, and puts it in the jar. -->
roverlab.jar bundles these libraries, each under its own terms.

<#list dependencyMap as entry>
<#assign library = entry.getKey()>
${library.groupId}:${library.artifactId} ${library.version}
  ${entry.getValue()?join("; ")}
<#if library.url??>
  ${library.url}
</#if>
</#list>

pi4j-library-gpiod also holds a build of libgpiod, which its pom does not
list. That is under the LGPL, version 2.1 or later.
