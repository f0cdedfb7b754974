# shellcheck shell=bash disable=SC2034
# Where the package puts what jvm.sh starts.
for java in /usr/lib/jvm/java-25-openjdk-*/bin/java; do break; done
jar=/usr/share/roverlab/roverlab.jar
aot=/var/cache/roverlab
# shellcheck source=deploy/jvm.sh
source /usr/share/roverlab/jvm.sh
