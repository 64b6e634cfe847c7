<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AllowList</name>
    <message>
        <source>“%1” is not syntax that can be blocked. Use: %2</source>
        <translation>„%1“ ist keine Syntax, die sich blockieren lässt. Möglich sind: %2</translation>
    </message>
    <message>
        <source>“%1” is not a Python name.</source>
        <translation>„%1“ ist kein Python-Name.</translation>
    </message>
</context>
<context>
    <name>Attachment</name>
    <message>
        <source>It holds %1, and an attachment may hold %2. Share its folder read-only in the sandbox&apos;s settings, or open that folder as a project.</source>
        <translation>Die Größe beträgt %1, ein Anhang darf aber nur %2 groß sein. Geben Sie den zugehörigen Ordner in den Sandbox-Einstellungen schreibgeschützt frei oder öffnen Sie ihn als Projekt.</translation>
    </message>
    <message>
        <source>A copy needs %1, and the disk has room for %2. Free some space and try again.</source>
        <translation>Eine Kopie braucht %1, und der Datenträger hat Platz für %2. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Copying was stopped.</source>
        <translation>Das Kopieren wurde gestoppt.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>Die Datei konnte nicht bis zum Ende gelesen werden.</translation>
    </message>
    <message>
        <source>It holds more than %L1 files or folders. Open it as a project instead.</source>
        <translation>Er enthält mehr als %L1 Dateien oder Ordner. Öffnen Sie ihn stattdessen als Projekt.</translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation>Er enthält keine Dateien.</translation>
    </message>
</context>
<context>
    <name>BlobStore</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 konnte nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>Its stored version is damaged. Run the code again to make the file anew.</source>
        <translation>Die gespeicherte Version ist beschädigt. Führen Sie den Code erneut aus, um die Datei neu zu erzeugen.</translation>
    </message>
    <message>
        <source>the recording was stopped.</source>
        <translation>Die Aufzeichnung wurde gestoppt.</translation>
    </message>
    <message>
        <source>It is missing, or is not an ordinary file.</source>
        <translation>Die Datei fehlt oder ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>This version of the file was not kept, or is no longer in %1.</source>
        <translation>Diese Version der Datei wurde nicht aufbewahrt oder liegt nicht mehr in %1.</translation>
    </message>
    <message>
        <source>the disk is almost full. Free some space to have versions kept again.</source>
        <translation>Der Datenträger ist fast voll. Geben Sie Speicherplatz frei, damit wieder Versionen aufbewahrt werden.</translation>
    </message>
    <message>
        <source>Could not keep a copy in %1: %2</source>
        <translation>In %1 konnte keine Kopie aufbewahrt werden: %2</translation>
    </message>
    <message>
        <source>A piece of the stored version is missing</source>
        <translation>Ein Teil der gespeicherten Version fehlt</translation>
    </message>
</context>
<context>
    <name>BrowserPage</name>
    <message>
        <source>A page of more than %1 cannot be opened.</source>
        <translation>Eine Seite über %1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>Bubblewrap</name>
    <message>
        <source>The sandbox needs bubblewrap, which was not found. Install the package &quot;bubblewrap&quot;.</source>
        <translation>Die Sandbox benötigt bubblewrap, das nicht gefunden wurde. Installieren Sie das Paket „bubblewrap“.</translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation>Der Arbeitsordner enthält %1, das Code dann ersetzen könnte. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The sandbox could not be prepared: too many files are open. Close some chats.</source>
        <translation>Die Sandbox konnte nicht vorbereitet werden: Zu viele Dateien sind geöffnet. Schließen Sie einige Chats.</translation>
    </message>
    <message>
        <source>This bubblewrap is too old. Install version 0.7 or later.</source>
        <translation>Dieses bubblewrap ist zu alt. Installieren Sie Version 0.7 oder neuer.</translation>
    </message>
    <message>
        <source>Check that you may open the workspace and the Python interpreter.</source>
        <translation>Prüfen Sie, ob Sie den Arbeitsordner und den Python-Interpreter öffnen dürfen.</translation>
    </message>
    <message>
        <source>AppArmor keeps programs from making user namespaces here, as on Ubuntu 24.04. To allow it for bubblewrap, save this line as /etc/apparmor.d/retort-bwrap, then run &quot;sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap&quot;:
%1</source>
        <translation>AppArmor hindert Programme hier daran, Benutzernamensräume anzulegen, wie unter Ubuntu 24.04. Um es bubblewrap zu erlauben, speichern Sie diese Zeile als /etc/apparmor.d/retort-bwrap und führen Sie dann „sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap“ aus:
%1</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl kernel.unprivileged_userns_clone=1&quot;.</source>
        <translation>Benutzernamensräume sind ausgeschaltet. Führen Sie „sudo sysctl kernel.unprivileged_userns_clone=1“ aus.</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl user.max_user_namespaces=15000&quot;.</source>
        <translation>Benutzernamensräume sind ausgeschaltet. Führen Sie „sudo sysctl user.max_user_namespaces=15000“ aus.</translation>
    </message>
    <message>
        <source>This system refuses user namespaces, as containers and chroots often do. Run Retort outside it.</source>
        <translation>Dieses System verweigert Benutzernamensräume, wie es Container und chroots oft tun. Starten Sie Retort außerhalb davon.</translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation>Die Sandbox konnte nicht starten (%1). %2</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Origin of this catalogue</source>
        <translation>model-translated</translation>
    </message>
</context>
<context>
    <name>CellMarks</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>ChatExport</name>
    <message>
        <source>The replay is described in %1, the packages are listed in %2, and the SHA-256 of each input is in %3.</source>
        <translation>Die Wiederholung ist in %1 beschrieben, die Pakete stehen in %2 und der SHA-256 jeder Eingabe in %3.</translation>
    </message>
    <message>
        <source>These files were too large to keep, or are no longer stored: %1</source>
        <translation>Diese Dateien waren zu groß zum Aufbewahren oder sind nicht mehr gespeichert: %1</translation>
    </message>
    <message>
        <source>To read the chat, open %1.html in a browser.</source>
        <translation>Um den Chat zu lesen, öffnen Sie %1.html in einem Browser.</translation>
    </message>
    <message>
        <source>The files that the code starts from are in this folder. Those that it made are in %1</source>
        <translation>Die Ausgangsdateien des Codes liegen in diesem Ordner. Die von ihm erzeugten liegen in %1</translation>
    </message>
    <message>
        <source>The script was not replayed.</source>
        <translation>Das Skript wurde nicht wiederholt.</translation>
    </message>
    <message>
        <source>The script was replayed, and matches the chat&apos;s output and files.</source>
        <translation>Das Skript wurde wiederholt und stimmt mit Ausgabe und Dateien des Chats überein.</translation>
    </message>
    <message>
        <source>To run it again, open %1.ipynb in Jupyter, or run “python %1.py” in this folder.</source>
        <translation>Um alles erneut auszuführen, öffnen Sie %1.ipynb in Jupyter oder führen Sie in diesem Ordner „python %1.py“ aus.</translation>
    </message>
    <message>
        <source>Hidden files and credentials are left out: %1</source>
        <translation>Versteckte Dateien und Zugangsdaten werden ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>The script leaves out %n cell(s) that failed, which would make it differ from the chat.</source>
        <translation>
            <numerusform>Das Skript lässt %n fehlgeschlagene Zelle aus, weil es mit ihr vom Chat abweicht.</numerusform>
            <numerusform>Das Skript lässt %n fehlgeschlagene Zellen aus, weil es mit ihnen vom Chat abweicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ran as one program in a fresh sandbox (%1) on %2, from the inputs in this zip.</source>
        <translation>Es lief am %2 als ein Programm in einer frischen Sandbox (%1), mit den Eingaben in dieser Zip-Datei.</translation>
    </message>
    <message>
        <source>The script was replayed, and differs from the chat.</source>
        <translation>Das Skript wurde wiederholt und weicht vom Chat ab.</translation>
    </message>
    <message>
        <source>The script was replayed and no difference was found, but some of the chat was not compared.</source>
        <translation>Das Skript wurde wiederholt, ohne dass eine Abweichung gefunden wurde. Ein Teil des Chats wurde aber nicht verglichen.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>A chat in Retort, %1</source>
        <translation>Ein Chat in Retort, %1</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistent</translation>
    </message>
    <message>
        <source>%1, reviewing</source>
        <translation>%1, als Prüfer</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1, gelesen als %2</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Angehängt: %1</translation>
    </message>
    <message>
        <source>A run that was undone is left out.</source>
        <translation>Ein rückgängig gemachter Lauf wird ausgelassen.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>not run by an exported script or notebook</source>
        <translation>wird von einem exportierten Skript oder Notebook nicht ausgeführt</translation>
    </message>
    <message>
        <source>edited by the user</source>
        <translation>vom Benutzer bearbeitet</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Grund: %1</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht abgeschlossen</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>ausgeführt</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>angewendet</translation>
    </message>
    <message>
        <source>read</source>
        <translation>gelesen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>An interactive page is left out, since no picture was taken of it.</source>
        <translation>Eine interaktive Seite wird ausgelassen, weil es kein Bild von ihr gibt.</translation>
    </message>
    <message>
        <source>The picture %1 is too large, or is no longer stored.</source>
        <translation>Das Bild %1 ist zu groß oder nicht mehr gespeichert.</translation>
    </message>
    <message>
        <source>Wrote: %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Gelöscht: %1</translation>
    </message>
    <message>
        <source>Called tools: %1</source>
        <translation>Aufgerufene Werkzeuge: %1</translation>
    </message>
    <message>
        <source>Queried %1</source>
        <translation>Abgefragt: %1</translation>
    </message>
    <message>
        <source>A model wrote this code, and outside Retort no sandbox confines it. Read it before you run it.</source>
        <translation>Diesen Code hat ein Modell geschrieben, und außerhalb von Retort isoliert ihn keine Sandbox. Lesen Sie ihn, bevor Sie ihn ausführen.</translation>
    </message>
    <message>
        <source>Cells that failed run again, because later ones may use what they did before failing.</source>
        <translation>Fehlgeschlagene Zellen laufen erneut, weil spätere nutzen könnten, was sie vor dem Fehler getan haben.</translation>
    </message>
    <message>
        <source>Queries get the results that they got in the chat, which a zip export has in query-results. No database is asked unless you fill in CONNECTIONS, and no write is repeated.</source>
        <translation>Abfragen erhalten dieselben Ergebnisse wie im Chat; ein Zip-Export enthält sie in query-results. Solange Sie CONNECTIONS nicht ausfüllen, wird keine Datenbank abgefragt, und kein Schreibvorgang wird wiederholt.</translation>
    </message>
    <message>
        <source>Part of a table. Rows: %1. Columns: %2.</source>
        <translation>Teil einer Tabelle. Zeilen: %1. Spalten: %2.</translation>
    </message>
    <message>
        <source>The answer was too long to be recorded.</source>
        <translation>Die Antwort war zu lang zum Aufzeichnen.</translation>
    </message>
</context>
<context>
    <name>ChatRules</name>
    <message>
        <source>Code is waiting for your review.</source>
        <translation>Code wartet auf Ihre Prüfung.</translation>
    </message>
    <message>
        <source>Code wants to connect to a host.</source>
        <translation>Code möchte sich mit einem Host verbinden.</translation>
    </message>
    <message>
        <source>Running code is waiting for your answer.</source>
        <translation>Laufender Code wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>A run is almost out of time.</source>
        <translation>Die Zeit für einen Lauf ist fast um.</translation>
    </message>
    <message>
        <source>Output is waiting for your review.</source>
        <translation>Eine Ausgabe wartet auf Ihre Prüfung.</translation>
    </message>
    <message>
        <source>The team is waiting for your answer.</source>
        <translation>Das Team wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>A message may have %1 attachments. Attach their folder instead.</source>
        <translation>Eine Nachricht darf %1 Anhänge haben. Hängen Sie stattdessen deren Ordner an.</translation>
    </message>
</context>
<context>
    <name>ChatsCommand</name>
    <message>
        <source>--format must be one of these: %1.</source>
        <translation>--format muss einer dieser Werte sein: %1.</translation>
    </message>
</context>
<context>
    <name>CleanRun</name>
    <message>
        <source>No temporary folder could be made (%1). Free some space.</source>
        <translation>Es konnte kein temporärer Ordner erstellt werden (%1). Geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>It was kept from reaching %1. %2</source>
        <translation>Der Zugriff auf %1 wurde verhindert. %2</translation>
    </message>
</context>
<context>
    <name>Contact</name>
    <message>
        <source>Contacted %1.</source>
        <translation>%1 kontaktiert.</translation>
    </message>
    <message>
        <source>The connection to %1 was refused: it is not allowed.</source>
        <translation>Die Verbindung zu %1 wurde abgelehnt: Sie ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>Die Verbindung zu %1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The code gave up on %1 while it waited to be allowed.</source>
        <translation>Der Code hat das Warten auf die Erlaubnis für %1 aufgegeben.</translation>
    </message>
    <message>
        <source>%1 is allowed, but could not be reached.</source>
        <translation>%1 ist erlaubt, war aber nicht erreichbar.</translation>
    </message>
</context>
<context>
    <name>ContainerEngine</name>
    <message>
        <source>Neither Docker nor Podman was found. Install one of them and put its command on PATH, or choose another sandbox.</source>
        <translation>Weder Docker noch Podman wurde gefunden. Installieren Sie eines davon und nehmen Sie den Befehl in PATH auf, oder wählen Sie eine andere Sandbox.</translation>
    </message>
    <message>
        <source>It runs Windows containers. Switch it to Linux containers.</source>
        <translation>Die Engine führt Windows-Container aus. Stellen Sie sie auf Linux-Container um.</translation>
    </message>
    <message>
        <source>The remote host of %1 refused the SSH login. Make sure that ssh gets in without asking anything.</source>
        <translation>Der entfernte Host von %1 hat die SSH-Anmeldung abgelehnt. Sorgen Sie dafür, dass ssh sich ohne Rückfrage anmelden kann.</translation>
    </message>
    <message>
        <source>The secure connection to %1 failed. Check the certificates of its context or DOCKER_CERT_PATH.</source>
        <translation>Die sichere Verbindung zu %1 ist fehlgeschlagen. Prüfen Sie die Zertifikate des Kontexts oder DOCKER_CERT_PATH.</translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group &quot;docker-users&quot;, and sign in again.</source>
        <translation>Sie sind nicht berechtigt, %1 zu verwenden. Lassen Sie Ihr Konto in die Gruppe „docker-users“ aufnehmen und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group that owns its socket (usually &quot;docker&quot;) and log in again, or use a rootless engine.</source>
        <translation>Sie sind nicht berechtigt, %1 zu verwenden. Lassen Sie Ihr Konto in die Gruppe aufnehmen, der der Socket gehört (meist „docker“), und melden Sie sich neu an, oder verwenden Sie eine Rootless-Engine.</translation>
    </message>
    <message>
        <source>The remote host of %1 cannot be reached. Check the network, and the context or DOCKER_HOST.</source>
        <translation>Der entfernte Host von %1 ist nicht erreichbar. Prüfen Sie das Netzwerk und den Kontext oder DOCKER_HOST.</translation>
    </message>
    <message>
        <source>%1 is not running. Start it, or select a context whose engine is.</source>
        <translation>%1 läuft nicht. Starten Sie es, oder wählen Sie einen Kontext, dessen Engine läuft.</translation>
    </message>
    <message>
        <source>%1 does not answer. Restart it, or check the connection if it is on another computer.</source>
        <translation>%1 antwortet nicht. Starten Sie es neu, oder prüfen Sie die Verbindung, falls es auf einem anderen Computer läuft.</translation>
    </message>
</context>
<context>
    <name>ContainerPlan</name>
    <message>
        <source>Files are copied to and from the container. Read-only folders and kept packages are not there, and installed packages last only as long as it does.</source>
        <translation>Dateien werden in den Container und zurück kopiert. Schreibgeschützte Ordner und behaltene Pakete fehlen dort, und installierte Pakete bestehen nur so lange wie der Container.</translation>
    </message>
    <message>
        <source>Code could share the workspace only as root here, so files are copied to and from the container.</source>
        <translation>Code könnte den Arbeitsordner hier nur als root mitbenutzen, daher werden Dateien in den Container und zurück kopiert.</translation>
    </message>
    <message>
        <source>Installed packages last only as long as the container.</source>
        <translation>Installierte Pakete bestehen nur so lange wie der Container.</translation>
    </message>
    <message>
        <source>Code cannot read %1, because that folder is closed to other users.</source>
        <translation>Code kann %1 nicht lesen, weil dieser Ordner für andere Benutzer gesperrt ist.</translation>
    </message>
    <message>
        <source>%1 cannot cap memory and processes here. They are measured instead, so code can pass their limits for a moment.</source>
        <translation>%1 kann Arbeitsspeicher und Prozesse hier nicht begrenzen. Sie werden stattdessen gemessen, daher kann Code die Limits kurz überschreiten.</translation>
    </message>
    <message>
        <source>%1 cannot limit processor use here.</source>
        <translation>%1 kann die Prozessornutzung hier nicht begrenzen.</translation>
    </message>
    <message>
        <source>SELinux does not confine this container, because your folders would have to be relabelled.</source>
        <translation>SELinux isoliert diesen Container nicht, weil Ihre Ordner dafür neue Labels bräuchten.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The file shrank while it was read.</source>
        <translation>Die Datei wurde beim Lesen kleiner.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>Der Datenträger ist voll. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>The instructions take about %1 of the model&apos;s context of %2 tokens, and leave no room for the message. Shorten them, use fewer of the project&apos;s, or raise the context size in the chat&apos;s settings.</source>
        <translation>Die Anweisungen belegen etwa %1 der %2 Tokens im Kontext des Modells und lassen keinen Platz für die Nachricht. Kürzen Sie sie, nutzen Sie weniger Anweisungen des Projekts oder erhöhen Sie die Kontextgröße in den Einstellungen des Chats.</translation>
    </message>
    <message>
        <source>The message does not fit the model&apos;s context of %1 tokens. Shorten it, attach long text as a file, or raise the context size in the chat&apos;s settings.</source>
        <translation>Die Nachricht passt nicht in den Kontext des Modells von %1 Tokens. Kürzen Sie sie, hängen Sie langen Text als Datei an oder erhöhen Sie die Kontextgröße in den Chat-Einstellungen.</translation>
    </message>
    <message>
        <source>The code does not fit the reviewer&apos;s context of %1 tokens. Ask for shorter code, or raise the context size.</source>
        <translation>Der Code passt nicht in den Kontext des Prüfers von %1 Tokens. Bitten Sie um kürzeren Code oder erhöhen Sie die Kontextgröße.</translation>
    </message>
</context>
<context>
    <name>CopyBack</name>
    <message>
        <source>Copying files from the sandbox: %1 of %2, %3 of %4</source>
        <translation>Dateien werden aus der Sandbox kopiert: %1 von %2, %3 von %4</translation>
    </message>
    <message>
        <source>its deletion, since it may have gone into a file that was not copied</source>
        <translation>die Löschung, da der Inhalt in eine nicht kopierte Datei gelangt sein könnte</translation>
    </message>
    <message>
        <source>an existing .git is read-only</source>
        <translation>ein vorhandenes .git ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the workspace has another version, which the sandbox was not given</source>
        <translation>der Arbeitsordner enthält eine andere Version, die die Sandbox nicht erhalten hat</translation>
    </message>
    <message>
        <source>it changed while it was copied</source>
        <translation>wurde während des Kopierens geändert</translation>
    </message>
</context>
<context>
    <name>CopyIn</name>
    <message>
        <source>Copying files to the sandbox: %1 of %2, %3 of %4</source>
        <translation>Dateien werden in die Sandbox kopiert: %1 von %2, %3 von %4</translation>
    </message>
</context>
<context>
    <name>DiskBudget</name>
    <message>
        <source>The code wrote more than %1 MiB to disk in one run, so the sandbox was ended. Delete the files that are not needed, and write less.</source>
        <translation>Der Code hat in einem Lauf mehr als %1 MiB auf den Datenträger geschrieben, daher wurde die Sandbox beendet. Löschen Sie nicht benötigte Dateien und schreiben Sie weniger.</translation>
    </message>
    <message>
        <source>The code was about to fill the disk, so the sandbox was ended. Free some space, and write less.</source>
        <translation>Der Code hätte den Datenträger gleich gefüllt, daher wurde die Sandbox beendet. Geben Sie Speicherplatz frei und schreiben Sie weniger.</translation>
    </message>
</context>
<context>
    <name>DocumentCheck</name>
    <message>
        <source>Macros or scripts: %1</source>
        <translation>Makros oder Skripte: %1</translation>
    </message>
    <message>
        <source>A command for another program: %1</source>
        <translation>Ein Befehl für ein anderes Programm: %1</translation>
    </message>
    <message>
        <source>An embedded object: %1</source>
        <translation>Ein eingebettetes Objekt: %1</translation>
    </message>
    <message>
        <source>A link to another file or to outside data: %1</source>
        <translation>Eine Verknüpfung mit einer anderen Datei oder externen Daten: %1</translation>
    </message>
    <message>
        <source>A part that Retort cannot judge: %1</source>
        <translation>Ein Teil, den Retort nicht beurteilen kann: %1</translation>
    </message>
    <message>
        <source>%1 has parts that could act outside the sandbox.</source>
        <translation>%1 enthält Teile, die außerhalb der Sandbox aktiv werden könnten.</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>%1 konnte nicht geprüft werden.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>DocumentViewer</name>
    <message>
        <source>Downloading the document viewer…</source>
        <translation>Der Dokumentbetrachter wird heruntergeladen…</translation>
    </message>
    <message>
        <source>The document viewer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>Der Dokumentbetrachter konnte nicht installiert werden. Prüfen Sie die Verbindung, den freien Speicherplatz und den Index von pip.</translation>
    </message>
</context>
<context>
    <name>E2bAnswer</name>
    <message>
        <source>no usable answer came in time</source>
        <translation>es kam nicht rechtzeitig eine brauchbare Antwort</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Export this chat</source>
        <translation>Diesen Chat exportieren</translation>
    </message>
    <message>
        <source>Jupyter notebook</source>
        <translation>Jupyter-Notebook</translation>
    </message>
    <message>
        <source>With its outputs, and ready to run again.</source>
        <translation>Mit den Ausgaben und bereit zum erneuten Ausführen.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>The whole chat with its code, as one file for any browser.</source>
        <translation>Der ganze Chat samt Code, als eine Datei für jeden Browser.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Text to edit or paste, with the pictures inside.</source>
        <translation>Text zum Bearbeiten oder Einfügen, samt Bildern.</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python-Skript</translation>
    </message>
    <message>
        <source>The code that ran, with the chat as comments.</source>
        <translation>Der ausgeführte Code, mit dem Chat als Kommentaren.</translation>
    </message>
    <message>
        <source>Zip for a colleague</source>
        <translation>Zip zum Weitergeben</translation>
    </message>
    <message>
        <source>The notebook, the page, the files, and a script that is first replayed as a check.</source>
        <translation>Das Notebook, die Seite, die Dateien und ein Skript, das zuvor zur Kontrolle wiederholt wird.</translation>
    </message>
    <message>
        <source>Files in the zip</source>
        <translation>Dateien in der Zip-Datei</translation>
    </message>
    <message>
        <source>Export the chat</source>
        <translation>Chat exportieren</translation>
    </message>
    <message>
        <source>Looking for the files that the code used…</source>
        <translation>Die vom Code verwendeten Dateien werden gesucht…</translation>
    </message>
    <message>
        <source>The code used no files.</source>
        <translation>Der Code hat keine Dateien verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>The zip will hold %Ln file(s) that you attached, or that the code used or made:</source>
        <translation>
            <numerusform>Die Zip-Datei wird %Ln Datei enthalten, die Sie angehängt haben oder die der Code verwendet oder erstellt hat:</numerusform>
            <numerusform>Die Zip-Datei wird %Ln Dateien enthalten, die Sie angehängt haben oder die der Code verwendet oder erstellt hat:</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>This chat has nothing to export yet.</source>
        <translation>In diesem Chat gibt es noch nichts zu exportieren.</translation>
    </message>
</context>
<context>
    <name>FarSide</name>
    <message>
        <source>The sandbox stopped answering while files were copied, so it was ended.</source>
        <translation>Die Sandbox hat beim Kopieren der Dateien nicht mehr geantwortet und wurde daher beendet.</translation>
    </message>
    <message>
        <source>The sandbox sent nonsense while files were copied, so it was ended.</source>
        <translation>Die Sandbox hat beim Kopieren der Dateien Unverständliches gesendet und wurde daher beendet.</translation>
    </message>
    <message>
        <source>it is not a plain path inside the workspace</source>
        <translation>kein einfacher Pfad innerhalb des Arbeitsordners</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Not computed here: this figure was written into the code, which only printed it.</source>
        <translation>Nicht hier berechnet: Diese Zahl stand schon im Code, der sie nur ausgegeben hat.</translation>
    </message>
    <message>
        <source>An output has these digits, but with another label, sign or scale:</source>
        <translation>Eine Ausgabe enthält diese Ziffern, aber mit anderer Bezeichnung, anderem Vorzeichen oder anderer Größenordnung:</translation>
    </message>
    <message>
        <source>An output has this figure, but among so many that it may be chance:</source>
        <translation>Eine Ausgabe enthält diese Zahl, aber unter so vielen, dass es Zufall sein kann:</translation>
    </message>
    <message>
        <source>Not computed here: no output, attachment or message of yours in this chat shows this figure.</source>
        <translation>Nicht hier berechnet: Keine Ausgabe, kein Anhang und keine Ihrer Nachrichten in diesem Chat zeigt diese Zahl.</translation>
    </message>
    <message>
        <source>From your message:</source>
        <translation>Aus Ihrer Nachricht:</translation>
    </message>
    <message>
        <source>From the instructions that the model was given:</source>
        <translation>Aus den Anweisungen, die das Modell erhalten hat:</translation>
    </message>
    <message>
        <source>From the description of an attached file:</source>
        <translation>Aus der Beschreibung einer angehängten Datei:</translation>
    </message>
    <message>
        <source>From this line of output:</source>
        <translation>Aus dieser Zeile der Ausgabe:</translation>
    </message>
    <message>
        <source>This shows where the figure comes from, not that it is correct.</source>
        <translation>Das zeigt, woher die Zahl stammt, nicht, dass sie stimmt.</translation>
    </message>
    <message>
        <source>Not computed here: %1</source>
        <translation>Nicht hier berechnet: %1</translation>
    </message>
    <message>
        <source>Check against the output: %1</source>
        <translation>Mit der Ausgabe abgleichen: %1</translation>
    </message>
</context>
<context>
    <name>FileBundles</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Der Ordner %1 kann nicht erstellt werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be saved in %1. %2</source>
        <translation>
            <numerusform>%n Datei konnte nicht in %1 gespeichert werden. %2</numerusform>
            <numerusform>%n Dateien konnten nicht in %1 gespeichert werden. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderHandle</name>
    <message>
        <source>It is a link, folder, pipe or device rather than an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei, sondern ein Link, ein Ordner, eine Pipe oder ein Gerät</translation>
    </message>
    <message>
        <source>Windows cannot store a file of that name</source>
        <translation>Windows kann keine Datei mit diesem Namen speichern</translation>
    </message>
    <message>
        <source>To Windows, that is the name of another file in the folder</source>
        <translation>Für Windows ist das der Name einer anderen Datei im Ordner</translation>
    </message>
    <message>
        <source>It is a link, or another kind of file than was expected</source>
        <translation>Es ist ein Link oder eine andere Art von Datei als erwartet</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>FrameReader</name>
    <message>
        <source>an oversized frame</source>
        <translation>einen zu großen Frame</translation>
    </message>
    <message>
        <source>a malformed frame</source>
        <translation>einen fehlerhaften Frame</translation>
    </message>
    <message>
        <source>a frame out of sequence</source>
        <translation>einen Frame außer der Reihe</translation>
    </message>
</context>
<context>
    <name>Grants</name>
    <message>
        <source>&quot;%1&quot; is not a host. Give a name or an address, and perhaps a port, such as example.com or 192.168.1.5:8080.</source>
        <translation>„%1“ ist kein Host. Geben Sie einen Namen oder eine Adresse und ggf. einen Port an, etwa example.com oder 192.168.1.5:8080.</translation>
    </message>
</context>
<context>
    <name>GroupForm</name>
    <message>
        <source>“code_execution” is neither true nor false, so no code runs.</source>
        <translation>„code_execution“ ist weder true noch false, daher wird kein Code ausgeführt.</translation>
    </message>
</context>
<context>
    <name>Installs</name>
    <message>
        <source>pip did not name its index. Run &quot;retort setup&quot;, or set PIP_INDEX_URL. %1</source>
        <translation>pip hat seinen Index nicht genannt. Führen Sie „retort setup“ aus oder setzen Sie PIP_INDEX_URL. %1</translation>
    </message>
    <message>
        <source>A sandbox on another computer cannot keep packages. Add them to its image or template instead.</source>
        <translation>Eine Sandbox auf einem anderen Computer kann keine Pakete behalten. Nehmen Sie sie stattdessen in das Image oder die Vorlage auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>„%1“ ist kein Paketname.</translation>
    </message>
    <message>
        <source>This chat&apos;s Python is in its workspace, where code may have changed it. Keep the package from a chat with another Python.</source>
        <translation>Das Python dieses Chats liegt im Arbeitsordner, wo Code es verändert haben könnte. Behalten Sie das Paket aus einem Chat mit einem anderen Python.</translation>
    </message>
    <message>
        <source>%1 could not be installed for all chats:
%2</source>
        <translation>%1 konnte nicht für alle Chats installiert werden:
%2</translation>
    </message>
</context>
<context>
    <name>InstructionApprovals</name>
    <message>
        <source>Cannot save the decision in %1: %2</source>
        <translation>Die Entscheidung kann nicht in %1 gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>No Python was found. Install it in the settings or with “retort setup”, or name one with --python.</source>
        <translation>Es wurde kein Python gefunden. Installieren Sie es in den Einstellungen oder mit „retort setup“, oder geben Sie eines mit --python an.</translation>
    </message>
    <message>
        <source>%1 is not a program. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation>%1 ist kein Programm. Geben Sie einen Python-Interpreter an, etwa .venv/bin/python.</translation>
    </message>
    <message>
        <source>%1 is not part of a Python installation. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation>%1 gehört zu keiner Python-Installation. Geben Sie einen Python-Interpreter an, etwa .venv/bin/python.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>the JSON ends too early</source>
        <translation>das JSON endet zu früh</translation>
    </message>
    <message>
        <source>invalid JSON at line %1, column %2</source>
        <translation>ungültiges JSON in Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>das JSON ist zu tief verschachtelt</translation>
    </message>
</context>
<context>
    <name>LeftOut</name>
    <message>
        <source>Formulas calculated by Retort: %1. Table has only stored results.</source>
        <translation>Von Retort berechnete Formeln: %1. „Tabelle“ enthält nur gespeicherte Ergebnisse.</translation>
    </message>
    <message>
        <source>Formulas that it cannot calculate, shown as written: %1.</source>
        <translation>Nicht berechenbare Formeln, im Wortlaut angezeigt: %1.</translation>
    </message>
    <message>
        <source>Numbers too wide for their column (###): %1.</source>
        <translation>Zahlen, die für ihre Spalte zu breit sind (###): %1.</translation>
    </message>
    <message>
        <source>rows after the first %1</source>
        <translation>Zeilen nach den ersten %1</translation>
    </message>
    <message>
        <source>columns after the first %1</source>
        <translation>Spalten nach den ersten %1</translation>
    </message>
    <message>
        <source>hidden sheets (%1)</source>
        <translation>ausgeblendete Blätter (%1)</translation>
    </message>
    <message>
        <source>charts that are too large or of a rare kind (%1)</source>
        <translation>zu große Diagramme oder solche seltener Art (%1)</translation>
    </message>
    <message>
        <source>the trend lines, error bars and tables of charts</source>
        <translation>Trendlinien, Fehlerbalken und Tabellen von Diagrammen</translation>
    </message>
    <message>
        <source>shapes or other objects (%1)</source>
        <translation>Formen oder andere Objekte (%1)</translation>
    </message>
    <message>
        <source>icons in cells</source>
        <translation>Symbole in Zellen</translation>
    </message>
    <message>
        <source>pivot tables, but for their stored cells</source>
        <translation>Pivot-Tabellen, bis auf ihre gespeicherten Zellen</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>speaker notes</source>
        <translation>Sprechernotizen</translation>
    </message>
    <message>
        <source>macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Other fonts stand in for %1.</source>
        <translation>Andere Schriftarten ersetzen %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Open this address in your browser?</source>
        <translation>Diese Adresse im Browser öffnen?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>LocalTree</name>
    <message>
        <source>The workspace %1 cannot be read: %2. Create the folder again, or choose another.</source>
        <translation>Der Arbeitsordner %1 kann nicht gelesen werden: %2. Erstellen Sie den Ordner neu oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>der Datenträger ist zu voll</translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>The record of the files at that time is missing or damaged.</source>
        <translation>Die Aufzeichnung der damaligen Dateien fehlt oder ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>MemoryDraft</name>
    <message>
        <source>For a request such as “%1”</source>
        <translation>Für eine Anfrage wie „%1“</translation>
    </message>
    <message>
        <source>This code worked:</source>
        <translation>Dieser Code hat funktioniert:</translation>
    </message>
    <message>
        <source>For a request such as “%1”, this code worked:</source>
        <translation>Für eine Anfrage wie „%1“ hat dieser Code funktioniert:</translation>
    </message>
</context>
<context>
    <name>MimeBundle</name>
    <message>
        <source>A picture was not shown, because it is no PNG, JPEG, GIF or SVG.</source>
        <translation>Ein Bild wurde nicht angezeigt, weil es kein PNG, JPEG, GIF oder SVG ist.</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>Not copied to the sandbox:</source>
        <translation>Nicht in die Sandbox kopiert:</translation>
    </message>
    <message>
        <source>Not copied back from the sandbox:</source>
        <translation>Nicht aus der Sandbox zurückkopiert:</translation>
    </message>
</context>
<context>
    <name>MirrorNotes</name>
    <message>
        <source>a file may have %1, and the files of one run %2</source>
        <translation>eine Datei darf %1 groß sein, die Dateien eines Laufs zusammen %2</translation>
    </message>
    <message>
        <source>it is a link, pipe, socket or device</source>
        <translation>ist ein Link, eine Pipe, ein Socket oder ein Gerät</translation>
    </message>
    <message>
        <source>it could not be read</source>
        <translation>konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>at most %1 files and folders are copied, %2 levels deep, and only from readable folders</source>
        <translation>höchstens %1 Dateien und Ordner werden kopiert, %2 Ebenen tief und nur aus lesbaren Ordnern</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>NamedCode</name>
    <message>
        <source>The filename “%1” is not allowed. Name a file inside the workspace, by a relative path and outside .git.</source>
        <translation>Der Dateiname „%1“ ist nicht erlaubt. Geben Sie eine Datei im Arbeitsordner an, mit relativem Pfad und außerhalb von .git.</translation>
    </message>
    <message>
        <source>Cannot save the code as %1: %2</source>
        <translation>Der Code kann nicht als %1 gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>NewDataDialog</name>
    <message>
        <source>New files</source>
        <translation>Neue Dateien</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Have the model write the answers anew</source>
        <translation>Antworten vom Modell neu schreiben lassen</translation>
    </message>
    <message>
        <source>Then save a report</source>
        <translation>Danach einen Bericht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Run on new data</source>
        <translation>Mit neuen Daten ausführen</translation>
    </message>
    <message>
        <source>The cells that succeeded run again on the new data, as a new chat that says which figures moved. This chat does not change.</source>
        <translation>Die erfolgreichen Zellen laufen mit den neuen Daten erneut, in einem neuen Chat, der angibt, welche Zahlen sich geändert haben. Dieser Chat bleibt unverändert.</translation>
    </message>
    <message>
        <source>Its queries are sent to the databases again. No write is repeated.</source>
        <translation>Seine Abfragen werden erneut an die Datenbanken gesendet. Kein Schreibvorgang wird wiederholt.</translation>
    </message>
    <message>
        <source>This chat ran without a sandbox. The new one uses the local sandbox.</source>
        <translation>Dieser Chat lief ohne Sandbox. Der neue nutzt die lokale Sandbox.</translation>
    </message>
    <message>
        <source>The new chat&apos;s title</source>
        <translation>Titel des neuen Chats</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>No report was saved, since the run did not finish.</source>
        <translation>Es wurde kein Bericht gespeichert, da der Lauf nicht abgeschlossen wurde.</translation>
    </message>
    <message>
        <source>Choose the new data</source>
        <translation>Neue Daten auswählen</translation>
    </message>
    <message>
        <source>Comparing the columns…</source>
        <translation>Spalten werden verglichen…</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>Bericht %1</translation>
    </message>
    <message>
        <source>The code may fail on this data, or misread it.</source>
        <translation>Der Code könnte an diesen Daten scheitern oder sie falsch lesen.</translation>
    </message>
    <message>
        <source>Run anyway</source>
        <translation>Trotzdem ausführen</translation>
    </message>
    <message>
        <source>Copying the files…</source>
        <translation>Dateien werden kopiert…</translation>
    </message>
</context>
<context>
    <name>NewDataRun</name>
    <message>
        <source>In the earlier chat, %1 was changed by hand between two runs. It is different on the new data, so that change is not repeated.</source>
        <translation>Im früheren Chat wurde %1 zwischen zwei Läufen von Hand geändert. Mit den neuen Daten sieht die Datei anders aus, daher wird diese Änderung nicht wiederholt.</translation>
    </message>
</context>
<context>
    <name>OutputList</name>
    <message>
        <source>Of %1 outputs, %2 were left out. A run keeps %3, with %4 MiB of pictures and pages and %5 million characters of tables and text.</source>
        <translation>Ausgelassene Ausgaben: %2 von %1. Ein Lauf behält höchstens %3, mit %4 MiB an Bildern und Seiten und %5 Millionen Zeichen an Tabellen und Text.</translation>
    </message>
</context>
<context>
    <name>OutputLog</name>
    <message>
        <source>The whole output could not be saved: %1</source>
        <translation>Die vollständige Ausgabe konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>[The log ends here, at its limit of %1 MiB.]</source>
        <translation>[Das Protokoll endet hier, an seinem Limit von %1 MiB.]</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>%1 could not be removed whole. Delete it from %2.</source>
        <translation>%1 konnte nicht vollständig entfernt werden. Löschen Sie es aus %2.</translation>
    </message>
</context>
<context>
    <name>PdfWriter</name>
    <message>
        <source>Downloading the PDF writer…</source>
        <translation>Der PDF-Generator wird heruntergeladen…</translation>
    </message>
    <message>
        <source>The PDF writer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>Der PDF-Generator konnte nicht installiert werden. Prüfen Sie die Verbindung, den freien Speicherplatz und den Index von pip.</translation>
    </message>
</context>
<context>
    <name>PraisonForm</name>
    <message>
        <source>“agents” is ignored, because the file also has “roles”.</source>
        <translation>„agents“ wird ignoriert, weil die Datei auch „roles“ enthält.</translation>
    </message>
    <message>
        <source>The text is too long once the topic is filled in.</source>
        <translation>Mit eingesetztem Thema ist der Text zu lang.</translation>
    </message>
    <message>
        <source>This uses {topic}, but the file has no topic.</source>
        <translation>Hier wird {topic} verwendet, aber die Datei hat kein Thema.</translation>
    </message>
    <message>
        <source>“tools” is ignored: Retort never loads Python tools that a file names. Offer them through an MCP server instead.</source>
        <translation>„tools“ wird ignoriert: Retort lädt nie Python-Werkzeuge, die eine Datei nennt. Bieten Sie sie stattdessen über einen MCP-Server an.</translation>
    </message>
    <message>
        <source>There is no role “%1”.</source>
        <translation>Es gibt keine Rolle „%1“.</translation>
    </message>
    <message>
        <source>This task has no “description”.</source>
        <translation>Diese Aufgabe hat keine „description“.</translation>
    </message>
    <message>
        <source>This task needs an “agent”, because there are several roles.</source>
        <translation>Diese Aufgabe braucht einen „agent“, weil es mehrere Rollen gibt.</translation>
    </message>
    <message>
        <source>There is nothing to do: the file has neither a “topic” nor “tasks”.</source>
        <translation>Es gibt nichts zu tun: Die Datei enthält weder „topic“ noch „tasks“.</translation>
    </message>
    <message>
        <source>“code_execution” is not true, false or a map, so no code runs.</source>
        <translation>„code_execution“ ist weder true noch false noch eine Zuordnung, daher wird kein Code ausgeführt.</translation>
    </message>
    <message>
        <source>“use_docker” is false, which in AutoGen runs code unconfined. Retort uses a sandbox instead.</source>
        <translation>„use_docker“ ist false, womit AutoGen Code ohne Isolierung ausführt. Retort verwendet stattdessen eine Sandbox.</translation>
    </message>
    <message>
        <source>“use_docker” is neither true nor false, and is taken as true. A team file cannot choose the image.</source>
        <translation>„use_docker“ ist weder true noch false und gilt als true. Eine Teamdatei kann das Image nicht wählen.</translation>
    </message>
    <message>
        <source>The work_dir “%1” leads out of the folder that the team file is in.</source>
        <translation>Das work_dir „%1“ führt aus dem Ordner der Teamdatei heraus.</translation>
    </message>
    <message>
        <source>The work_dir “%1” is a hidden folder.</source>
        <translation>Das work_dir „%1“ ist ein versteckter Ordner.</translation>
    </message>
    <message>
        <source>The work_dir “%1” is a file, not a folder.</source>
        <translation>Das work_dir „%1“ ist eine Datei, kein Ordner.</translation>
    </message>
    <message>
        <source>The work_dir is refused. %1</source>
        <translation>Das work_dir wird abgelehnt. %1</translation>
    </message>
</context>
<context>
    <name>ProfileFlag</name>
    <message>
        <source>The numbers are ambiguous: the mark may be a decimal mark or a thousands separator. They stay text until the decimal mark is chosen.</source>
        <translation>Die Zahlen sind mehrdeutig: Das Zeichen kann ein Dezimal- oder ein Tausendertrennzeichen sein. Sie bleiben Text, bis das Dezimalzeichen gewählt ist.</translation>
    </message>
    <message>
        <source>Most values are numbers, but the column stays text because of those that are not (%1). Setting its type to number makes those gaps.</source>
        <translation>Die meisten Werte sind Zahlen, doch wegen der übrigen (%1) bleibt die Spalte Text. Mit dem Typ Zahl werden diese zu Lücken.</translation>
    </message>
    <message>
        <source>The values look like dates, but the column stays text because of those that cannot be read as one (%1). Setting its type to date makes those gaps.</source>
        <translation>Die Werte sehen wie Datumsangaben aus, doch wegen der nicht als Datum lesbaren (%1) bleibt die Spalte Text. Mit dem Typ Datum werden diese zu Lücken.</translation>
    </message>
    <message>
        <source>The numbers have different units, so they stay text.</source>
        <translation>Die Zahlen haben verschiedene Einheiten und bleiben daher Text.</translation>
    </message>
    <message>
        <source>These numbers may be a spreadsheet&apos;s serial dates. If so, set the type to date.</source>
        <translation>Diese Zahlen könnten fortlaufende Datumswerte einer Tabellenkalkulation sein. Wählen Sie dann den Typ Datum.</translation>
    </message>
    <message>
        <source>Values that do not fit the chosen type become gaps (%1).</source>
        <translation>Werte, die nicht zum gewählten Typ passen, werden zu Lücken (%1).</translation>
    </message>
    <message>
        <source>Some values have a fraction, so the type is number rather than integer.</source>
        <translation>Einige Werte haben Nachkommastellen, daher ist der Typ Zahl statt Ganzzahl.</translation>
    </message>
    <message>
        <source>Numbers are stored as text, and are converted.</source>
        <translation>Zahlen sind als Text gespeichert und werden umgewandelt.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, and its encoding is a guess: %1. Check its letters.</source>
        <translation>Die Datei ist nicht in UTF-8, ihre Kodierung ist geraten: %1. Prüfen Sie die Buchstaben.</translation>
    </message>
    <message>
        <source>Some cells hold a NUL character, and are cut off there.</source>
        <translation>Einige Zellen enthalten ein NUL-Zeichen und werden dort abgeschnitten.</translation>
    </message>
    <message>
        <source>No header row was found, so the columns are numbered. If there is one, set it.</source>
        <translation>Es wurde keine Kopfzeile gefunden, daher sind die Spalten nummeriert. Falls es eine gibt, legen Sie sie fest.</translation>
    </message>
    <message>
        <source>The header has two rows. Check the column names, or set the header row.</source>
        <translation>Der Tabellenkopf hat zwei Zeilen. Prüfen Sie die Spaltennamen oder legen Sie die Kopfzeile fest.</translation>
    </message>
    <message>
        <source>The row below the header holds units or remarks, and is left out.</source>
        <translation>Die Zeile unter der Kopfzeile enthält Einheiten oder Anmerkungen und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The header has merged cells (%1). Check the column names.</source>
        <translation>Die Kopfzeile hat verbundene Zellen (%1). Prüfen Sie die Spaltennamen.</translation>
    </message>
    <message>
        <source>There are merged cells (%1). Only the first cell of each has the value.</source>
        <translation>Es gibt verbundene Zellen (%1). Nur die jeweils erste Zelle enthält den Wert.</translation>
    </message>
    <message>
        <source>Total and subtotal rows are left out (%1), so that nothing is counted twice.</source>
        <translation>Summen- und Zwischensummenzeilen werden ausgelassen (%1), damit nichts doppelt zählt.</translation>
    </message>
    <message>
        <source>Rows that may be totals or subtotals are kept (%1). Check before adding up.</source>
        <translation>Zeilen, die Summen oder Zwischensummen sein könnten, bleiben erhalten (%1). Prüfen Sie sie vor dem Addieren.</translation>
    </message>
    <message>
        <source>Rows above the header are left out (%1), though they may be data or another table.</source>
        <translation>Zeilen über der Kopfzeile werden ausgelassen (%1), könnten aber Daten oder eine andere Tabelle sein.</translation>
    </message>
    <message>
        <source>Another table seems to begin further down, and is read as part of this one.</source>
        <translation>Weiter unten scheint eine andere Tabelle zu beginnen; sie wird als Teil dieser gelesen.</translation>
    </message>
    <message>
        <source>An empty column divides the table, so there may be two tables side by side.</source>
        <translation>Eine leere Spalte teilt die Tabelle; es könnten zwei Tabellen nebeneinander sein.</translation>
    </message>
    <message>
        <source>Some rows have more fields than the header (%1), so their values may be shifted.</source>
        <translation>Einige Zeilen haben mehr Felder als die Kopfzeile (%1); ihre Werte könnten verschoben sein.</translation>
    </message>
    <message>
        <source>Some rows have fewer fields than the header (%1). The rest are gaps.</source>
        <translation>Einige Zeilen haben weniger Felder als die Kopfzeile (%1). Der Rest sind Lücken.</translation>
    </message>
    <message>
        <source>A quotation mark is out of place, so fields or rows may have run together.</source>
        <translation>Ein Anführungszeichen steht falsch; Felder oder Zeilen könnten verschmolzen sein.</translation>
    </message>
    <message>
        <source>The workbook has hidden sheets: %1.</source>
        <translation>Die Arbeitsmappe hat ausgeblendete Blätter: %1.</translation>
    </message>
    <message>
        <source>Hidden rows or columns are included.</source>
        <translation>Ausgeblendete Zeilen oder Spalten sind enthalten.</translation>
    </message>
    <message>
        <source>Formulas with no stored result are gaps (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation>Formeln ohne gespeichertes Ergebnis sind Lücken (%1). Öffnen und speichern Sie die Arbeitsmappe in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Formulas were stored with 0 in place of their result (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation>Formeln wurden mit 0 anstelle ihres Ergebnisses gespeichert (%1). Öffnen und speichern Sie die Arbeitsmappe in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Spreadsheet errors are read as gaps (%1).</source>
        <translation>Fehlerwerte der Tabellenkalkulation werden als Lücken gelesen (%1).</translation>
    </message>
    <message>
        <source>The dates are ambiguous: the day, the month or the year may come first. They stay text until the date order is chosen.</source>
        <translation>Die Datumsangaben sind mehrdeutig: Tag, Monat oder Jahr kann zuerst stehen. Sie bleiben Text, bis die Reihenfolge gewählt ist.</translation>
    </message>
    <message>
        <source>The point is read as a decimal mark, but may separate thousands.</source>
        <translation>Der Punkt wird als Dezimalzeichen gelesen, könnte aber Tausender trennen.</translation>
    </message>
    <message>
        <source>Brackets or a trailing minus may or may not mean a negative number, so the values stay text.</source>
        <translation>Ob Klammern oder ein nachgestelltes Minus eine negative Zahl bedeuten, ist unklar, daher bleiben die Werte Text.</translation>
    </message>
    <message>
        <source>The years have two digits, and the century is open. They stay text until it is chosen.</source>
        <translation>Die Jahre sind zweistellig, und das Jahrhundert ist offen. Sie bleiben Text, bis es gewählt ist.</translation>
    </message>
    <message>
        <source>The times have different UTC offsets. They stay text until local time or UTC is chosen.</source>
        <translation>Die Zeiten haben verschiedene UTC-Abweichungen. Sie bleiben Text, bis Ortszeit oder UTC gewählt ist.</translation>
    </message>
    <message>
        <source>Dates up to the 12th are stored as dates and later ones as text, so a spreadsheet may have swapped day and month.</source>
        <translation>Tage bis zum 12. sind als Datum gespeichert, spätere als Text. Eine Tabellenkalkulation könnte also Tag und Monat vertauscht haben.</translation>
    </message>
    <message>
        <source>These may be codes, of which 1.1 and 1.10 are read as the same number.</source>
        <translation>Dies könnten Codes sein, von denen 1.1 und 1.10 als dieselbe Zahl gelesen werden.</translation>
    </message>
    <message>
        <source>The last rows may be notes, and are kept (%1).</source>
        <translation>Die letzten Zeilen könnten Anmerkungen sein und bleiben erhalten (%1).</translation>
    </message>
    <message>
        <source>The row below the header may hold units, and is kept.</source>
        <translation>Die Zeile unter der Kopfzeile könnte Einheiten enthalten und bleibt erhalten.</translation>
    </message>
    <message>
        <source>Many rows are labelled as totals, and are kept. Check before adding up.</source>
        <translation>Viele Zeilen sind als Summen beschriftet und bleiben erhalten. Prüfen Sie das vor dem Addieren.</translation>
    </message>
    <message>
        <source>The first row is read as the header, though it may be data.</source>
        <translation>Die erste Zeile wird als Kopfzeile gelesen, könnte aber Daten enthalten.</translation>
    </message>
    <message>
        <source>There are %1 tables here, and each is read by itself.</source>
        <translation>Hier gibt es %1 Tabellen, und jede wird für sich gelesen.</translation>
    </message>
    <message>
        <source>The file may be too large for memory. Read it in pieces, with chunksize.</source>
        <translation>Die Datei könnte zu groß für den Arbeitsspeicher sein. Lesen Sie sie stückweise, mit chunksize.</translation>
    </message>
    <message>
        <source>The column holds both numbers and text, and is read as text.</source>
        <translation>Die Spalte enthält Zahlen und Text und wird als Text gelesen.</translation>
    </message>
    <message>
        <source>Some text is not UTF-8. Its unknown letters are replaced.</source>
        <translation>Ein Teil des Textes ist kein UTF-8. Seine unbekannten Zeichen werden ersetzt.</translation>
    </message>
    <message>
        <source>These parts of the file could not be read: %1. Choose one to see why.</source>
        <translation>Diese Teile der Datei konnten nicht gelesen werden: %1. Wählen Sie einen, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Some dates are out of range, so all dates stay the numbers that the file stores.</source>
        <translation>Einige Datumswerte liegen außerhalb des gültigen Bereichs, daher bleiben alle die Zahlen, die die Datei speichert.</translation>
    </message>
    <message>
        <source>Title rows above the table are left out (%1).</source>
        <translation>Titelzeilen über der Tabelle werden ausgelassen (%1).</translation>
    </message>
    <message>
        <source>Notes below the table are left out (%1).</source>
        <translation>Anmerkungen unter der Tabelle werden ausgelassen (%1).</translation>
    </message>
    <message>
        <source>Repetitions of the header are left out (%1).</source>
        <translation>Wiederholungen der Kopfzeile werden ausgelassen (%1).</translation>
    </message>
    <message>
        <source>The name was empty or taken, so this one is made up.</source>
        <translation>Der Name war leer oder vergeben, daher wurde dieser erzeugt.</translation>
    </message>
    <message>
        <source>Words that stand for a missing value are read as gaps (%1).</source>
        <translation>Wörter, die für einen fehlenden Wert stehen, werden als Lücken gelesen (%1).</translation>
    </message>
    <message>
        <source>These are codes, such as numbers with leading zeros, many digits or sections, and stay text.</source>
        <translation>Dies sind Codes, etwa Zahlen mit führenden Nullen, vielen Ziffern oder Abschnitten. Sie bleiben Text.</translation>
    </message>
    <message>
        <source>Years have two digits, and are read as 1969 to 2068.</source>
        <translation>Die Jahre sind zweistellig und werden als 1969 bis 2068 gelesen.</translation>
    </message>
    <message>
        <source>Further sheets or tables are not described (%1).</source>
        <translation>Weitere Blätter oder Tabellen werden nicht beschrieben (%1).</translation>
    </message>
    <message>
        <source>Words such as NA are kept as text.</source>
        <translation>Wörter wie NA bleiben als Text erhalten.</translation>
    </message>
    <message>
        <source>Spaces around the values are removed.</source>
        <translation>Leerzeichen um die Werte werden entfernt.</translation>
    </message>
    <message>
        <source>The =&quot;…&quot; around the values is removed.</source>
        <translation>Das =&quot;…&quot; um die Werte wird entfernt.</translation>
    </message>
    <message>
        <source>Each row is in quotation marks as a whole, and is unwrapped.</source>
        <translation>Jede Zeile steht als Ganzes in Anführungszeichen, die entfernt werden.</translation>
    </message>
    <message>
        <source>The header has no name for the first column.</source>
        <translation>Die Kopfzeile hat keinen Namen für die erste Spalte.</translation>
    </message>
    <message>
        <source>The times are local, without their offsets.</source>
        <translation>Die Zeiten sind Ortszeiten, ohne ihre UTC-Abweichung.</translation>
    </message>
    <message>
        <source>NUL characters are removed.</source>
        <translation>NUL-Zeichen werden entfernt.</translation>
    </message>
    <message>
        <source>The file is too large for memory, so the code opens it with DuckDB.</source>
        <translation>Die Datei ist zu groß für den Arbeitsspeicher, daher öffnet der Code sie mit DuckDB.</translation>
    </message>
    <message>
        <source>The first row may be data, so the names of the columns are not shared. Print them, and the user can pass them on.</source>
        <translation>Die erste Zeile kann Daten enthalten, daher werden die Namen der Spalten nicht weitergegeben. Werden sie ausgegeben, kann der Benutzer sie weitergeben.</translation>
    </message>
    <message>
        <source>The codes are replaced by their labels.</source>
        <translation>Die Codes werden durch ihre Beschriftungen ersetzt.</translation>
    </message>
    <message>
        <source>The unit beside the numbers is removed.</source>
        <translation>Die Einheit neben den Zahlen wird entfernt.</translation>
    </message>
    <message>
        <source>Percentages are divided by 100.</source>
        <translation>Prozentwerte werden durch 100 geteilt.</translation>
    </message>
    <message>
        <source>The date order is taken from the other dates in the table.</source>
        <translation>Die Datumsfolge wird von den anderen Datumsangaben der Tabelle übernommen.</translation>
    </message>
    <message>
        <source>Times are converted to UTC.</source>
        <translation>Uhrzeiten werden in UTC umgerechnet.</translation>
    </message>
    <message>
        <source>This is not the first sheet, but the first that holds a table.</source>
        <translation>Dies ist nicht das erste Blatt, aber das erste mit einer Tabelle.</translation>
    </message>
    <message>
        <source>The document has other lists too: %1.</source>
        <translation>Das Dokument enthält noch andere Listen: %1.</translation>
    </message>
    <message>
        <source>Read as text</source>
        <translation>Als Text lesen</translation>
    </message>
    <message>
        <source>Read as dates</source>
        <translation>Als Datum lesen</translation>
    </message>
    <message>
        <source>Read as numbers</source>
        <translation>Als Zahlen lesen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>column names, then a sentence</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot;.</source>
        <translation>Zeile %1 enthält „%2“.</translation>
    </message>
    <message>
        <source>For example: &quot;%1&quot;.</source>
        <translation>Zum Beispiel: „%1“.</translation>
    </message>
    <message>
        <source>See row %1.</source>
        <translation>Siehe Zeile %1.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>Header in row %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>Read as several tables</source>
        <translation>Als mehrere Tabellen lesen</translation>
    </message>
    <message>
        <source>Read as one table</source>
        <translation>Als eine Tabelle lesen</translation>
    </message>
    <message>
        <source>Swap day and month</source>
        <translation>Tag und Monat tauschen</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <comment>an encoding</comment>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>Last 100 years</source>
        <translation>Letzte 100 Jahre</translation>
    </message>
    <message>
        <source>1900 to 1999</source>
        <translation>1900 bis 1999</translation>
    </message>
    <message>
        <source>2000 to 2099</source>
        <translation>2000 bis 2099</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Ortszeit</translation>
    </message>
    <message>
        <source>Convert to UTC</source>
        <translation>In UTC umrechnen</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s)</source>
        <translation>
            <numerusform>%Ln Überschrift</numerusform>
            <numerusform>%Ln Überschriften</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>There is no tool named “%1”. The only tool is %2.</source>
        <translation>Es gibt kein Werkzeug namens „%1“. Das einzige Werkzeug ist %2.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object with the code as a string in “code”.</source>
        <translation>Die Argumente müssen ein JSON-Objekt mit dem Code als Zeichenkette in „code“ sein.</translation>
    </message>
    <message>
        <source>The code is one line, with a backslash and an n in place of each line break. Escape it once.</source>
        <translation>Der Code ist eine einzige Zeile, mit einem Backslash und einem n anstelle jedes Zeilenumbruchs. Er darf nur einmal maskiert werden.</translation>
    </message>
    <message>
        <source>A reply may have at most %1 code blocks.</source>
        <translation>Eine Antwort darf höchstens %1 Codeblöcke haben.</translation>
    </message>
    <message>
        <source>The code block is not closed, so it may be cut off.</source>
        <translation>Der Codeblock ist nicht geschlossen und daher vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>A fence inside the code ends the block early. Put the code in a longer fence (````).</source>
        <translation>Eine Blockmarkierung im Code beendet den Block vorzeitig. Setzen Sie den Code in eine längere Markierung (````).</translation>
    </message>
    <message>
        <source>The code is longer than %1 characters.</source>
        <translation>Der Code ist länger als %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>ProtectedFolders</name>
    <message>
        <source>your home folder</source>
        <translation>Ihren persönlichen Ordner</translation>
    </message>
    <message>
        <source>Retort&apos;s settings and history</source>
        <translation>die Einstellungen und den Verlauf von Retort</translation>
    </message>
    <message>
        <source>the programs that Retort runs</source>
        <translation>die von Retort ausgeführten Programme</translation>
    </message>
    <message>
        <source>your credentials</source>
        <translation>Ihre Zugangsdaten</translation>
    </message>
    <message>
        <source>programs that start by themselves</source>
        <translation>selbststartende Programme</translation>
    </message>
    <message>
        <source>your session&apos;s sockets</source>
        <translation>die Sockets Ihrer Sitzung</translation>
    </message>
    <message>
        <source>other programs&apos; sockets</source>
        <translation>die Sockets anderer Programme</translation>
    </message>
    <message>
        <source>%1 cannot be a workspace or a shared folder, because code could then reach %2 (%3). Choose a folder made for this work.</source>
        <translation>%1 kann kein Arbeitsordner oder freigegebener Ordner sein, weil Code dann auf %2 (%3) zugreifen könnte. Wählen Sie einen eigens für diese Arbeit angelegten Ordner.</translation>
    </message>
</context>
<context>
    <name>ProxyRequest</name>
    <message>
        <source>This is not an HTTP/1 request. Use the proxy as http://, with HTTP or CONNECT.</source>
        <translation>Dies ist keine HTTP/1-Anfrage. Verwenden Sie den Proxy als http://, mit HTTP oder CONNECT.</translation>
    </message>
    <message>
        <source>TRACE requests are not passed on.</source>
        <translation>TRACE-Anfragen werden nicht weitergeleitet.</translation>
    </message>
    <message>
        <source>A request to a proxy needs a whole http:// address. Use CONNECT for anything else.</source>
        <translation>Eine Anfrage an einen Proxy braucht eine vollständige http://-Adresse. Verwenden Sie für alles andere CONNECT.</translation>
    </message>
    <message>
        <source>The request has a malformed header.</source>
        <translation>Die Anfrage hat einen fehlerhaften Header.</translation>
    </message>
    <message>
        <source>The length of the request is unclear. Give one Content-Length, or send chunks.</source>
        <translation>Die Länge der Anfrage ist unklar. Geben Sie genau eine Content-Length an oder senden Sie Chunks.</translation>
    </message>
</context>
<context>
    <name>ReaderScratch</name>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>In %1 konnte kein Ordner erstellt werden: %2.</translation>
    </message>
</context>
<context>
    <name>ReplayDialog</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Replay this chat</source>
        <translation>Diesen Chat wiederholen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The first time took less than a second.</source>
        <translation>Das erste Mal dauerte weniger als eine Sekunde.</translation>
    </message>
    <message numerus="yes">
        <source>The first time took %n second(s).</source>
        <translation>
            <numerusform>Das erste Mal dauerte %n Sekunde.</numerusform>
            <numerusform>Das erste Mal dauerte %n Sekunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first time took %Ln minute(s).</source>
        <translation>
            <numerusform>Das erste Mal dauerte %Ln Minute.</numerusform>
            <numerusform>Das erste Mal dauerte %Ln Minuten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) will run again.</source>
        <translation>
            <numerusform>%Ln Zelle läuft erneut.</numerusform>
            <numerusform>%Ln Zellen laufen erneut.</numerusform>
        </translation>
    </message>
    <message>
        <source>They run from the original inputs in a fresh sandbox, with no model, and their output and files are compared with the first time. The chat and its files do not change.</source>
        <translation>Sie laufen mit den ursprünglichen Eingaben in einer frischen Sandbox, ohne Modell, und ihre Ausgabe und Dateien werden mit dem ersten Mal verglichen. Der Chat und seine Dateien ändern sich nicht.</translation>
    </message>
    <message>
        <source>This chat ran without a sandbox, and is replayed in the local sandbox.</source>
        <translation>Dieser Chat lief ohne Sandbox und wird in der lokalen Sandbox wiederholt.</translation>
    </message>
    <message>
        <source>Starting a fresh sandbox…</source>
        <translation>Frische Sandbox wird gestartet…</translation>
    </message>
    <message>
        <source>Running cell %L1 of %L2…</source>
        <translation>Zelle %L1 von %L2 läuft…</translation>
    </message>
    <message>
        <source>Run %L1: %2</source>
        <translation>Lauf %L1: %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The replay did not finish. %1</source>
        <translation>Die Wiederholung wurde nicht beendet. %1</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1, read as %2</source>
        <translation>%1, gelesen als %2</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>SHA-256 begins with</source>
        <translation>SHA-256 beginnt mit</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Query of %1 · rows: %L2</source>
        <translation>Abfrage an %1 · Zeilen: %L2</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hosts that the code reached: %1</source>
        <translation>Hosts, die der Code erreicht hat: %1</translation>
    </message>
    <message>
        <source>Tools that the code called: %1</source>
        <translation>Werkzeuge, die der Code aufgerufen hat: %1</translation>
    </message>
    <message>
        <source>Appendix: sources</source>
        <translation>Anhang: Quellen</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>Schritt %1 · %2</translation>
    </message>
    <message>
        <source>Appendix: code</source>
        <translation>Anhang: Code</translation>
    </message>
    <message>
        <source>The report would be empty: no answer, chart or table is there to go into it.</source>
        <translation>Der Bericht wäre leer: Es gibt keine Antwort, kein Diagramm und keine Tabelle dafür.</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>Daten: %1</translation>
    </message>
    <message>
        <source>the table “%1”</source>
        <translation>die Tabelle „%1“</translation>
    </message>
    <message>
        <source>the chart “%1”</source>
        <translation>das Diagramm „%1“</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <comment>a question, and a remark on its answer</comment>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>The table “%1” is not whole. %2</source>
        <comment>its name, then how much of it there is</comment>
        <translation>Die Tabelle „%1“ ist nicht vollständig. %2</translation>
    </message>
    <message>
        <source>A figure is compared only if it has the same label in both runs.</source>
        <translation>Eine Zahl wird nur verglichen, wenn sie in beiden Läufen dieselbe Bezeichnung hat.</translation>
    </message>
    <message>
        <source>What follows was made after the text above was written, and may rest on other data.</source>
        <translation>Das Folgende entstand nach dem obigen Text und kann auf anderen Daten beruhen.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows.</source>
        <translation>Die ersten %L1 von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 columns.</source>
        <translation>Die ersten %L1 von %L2 Spalten.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>It has no finished answer</source>
        <translation>Hat keine fertige Antwort</translation>
    </message>
    <message>
        <source>This text was written from a run that was undone afterwards.</source>
        <translation>Dieser Text beruht auf einem Lauf, der danach rückgängig gemacht wurde.</translation>
    </message>
    <message>
        <source>Its run was undone</source>
        <translation>Der Lauf dazu wurde rückgängig gemacht</translation>
    </message>
    <message>
        <source>An earlier reply</source>
        <translation>Eine frühere Antwort</translation>
    </message>
    <message>
        <source>A critic&apos;s reply</source>
        <translation>Antwort eines Kritikers</translation>
    </message>
    <message>
        <source>Looks like a draft</source>
        <translation>Sieht nach einem Entwurf aus</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Figures that moved</source>
        <translation>Zahlen, die sich geändert haben</translation>
    </message>
    <message numerus="yes">
        <source>%n formula(s) could not be typeset, and appear as LaTeX.</source>
        <translation>
            <numerusform>%n Formel konnte nicht gesetzt werden und erscheint als LaTeX.</numerusform>
            <numerusform>%n Formeln konnten nicht gesetzt werden und erscheinen als LaTeX.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts: %1</source>
        <translation>Als Entwürfe ausgelassen: %1</translation>
    </message>
    <message>
        <source>These pictures could not be drawn, and are left out: %1</source>
        <translation>Diese Bilder konnten nicht gezeichnet werden und werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>An SVG picture needs the PDF writer, also for Word.</source>
        <translation>Ein SVG-Bild braucht den PDF-Generator, auch für Word.</translation>
    </message>
    <message>
        <source>No font here has some of its letters, so they appear as boxes. Install a font that has them for all users, such as Noto Sans CJK, or save it as a Word document.</source>
        <translation>Einige Zeichen des Berichts sind hier in keiner Schriftart enthalten und erscheinen daher als Kästchen. Installieren Sie für alle Benutzer eine Schriftart, die sie enthält, etwa Noto Sans CJK, oder speichern Sie ihn als Word-Dokument.</translation>
    </message>
    <message>
        <source>A PDF needs the PDF writer, which “retort setup” installs.</source>
        <translation>Ein PDF braucht den PDF-Generator, den „retort setup“ installiert.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Appendix of sources: the files and queries behind it</source>
        <translation>Anhang mit Quellen: die zugrunde liegenden Dateien und Abfragen</translation>
    </message>
    <message>
        <source>Appendix of code: all that succeeded in this chat</source>
        <translation>Anhang mit Code: alles, was in diesem Chat erfolgreich lief</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Tick what goes in. Failed tries and undone runs are left out.</source>
        <translation>Haken Sie an, was hinein soll. Fehlversuche und rückgängig gemachte Läufe werden ausgelassen.</translation>
    </message>
    <message>
        <source>The chat&apos;s title</source>
        <translation>Titel des Chats</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Looking for answers, charts and tables…</source>
        <translation>Antworten, Diagramme und Tabellen werden gesucht…</translation>
    </message>
    <message>
        <source>This chat has no answer, chart or table yet.</source>
        <translation>Dieser Chat hat noch keine Antwort, kein Diagramm und keine Tabelle.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>RiskNotes</name>
    <message>
        <source>Deletes files</source>
        <translation>Löscht Dateien</translation>
    </message>
    <message>
        <source>May overwrite files</source>
        <translation>Kann Dateien überschreiben</translation>
    </message>
    <message>
        <source>Installs packages</source>
        <translation>Installiert Pakete</translation>
    </message>
    <message>
        <source>Starts processes</source>
        <translation>Startet Prozesse</translation>
    </message>
    <message>
        <source>Uses the network</source>
        <translation>Nutzt das Netzwerk</translation>
    </message>
    <message>
        <source>Deletes rows or tables</source>
        <translation>Löscht Zeilen oder Tabellen</translation>
    </message>
    <message>
        <source>Changes a database</source>
        <translation>Ändert eine Datenbank</translation>
    </message>
    <message>
        <source>Affects every row</source>
        <translation>Betrifft jede Zeile</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1: Zeile %2</translation>
    </message>
    <message>
        <source>%1: lines %2</source>
        <translation>%1: Zeilen %2</translation>
    </message>
</context>
<context>
    <name>RowCanvas</name>
    <message>
        <source>Remember this…</source>
        <translation>Dies merken…</translation>
    </message>
    <message>
        <source>Keep it as an instruction for later chats</source>
        <translation>Als Anweisung für spätere Chats behalten</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The sandbox&apos;s system call filter could not be built. Check that the kernel supports seccomp.</source>
        <translation>Der Systemaufruffilter der Sandbox konnte nicht erstellt werden. Prüfen Sie, ob der Kernel seccomp unterstützt.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>[… %1 characters left out …]</source>
        <translation>[… %1 Zeichen ausgelassen …]</translation>
    </message>
</context>
<context>
    <name>Seatbelt</name>
    <message>
        <source>This macOS has no %1, which the sandbox needs. Choose Docker or E2B as the sandbox.</source>
        <translation>Diesem macOS fehlt %1, das die Sandbox braucht. Wählen Sie Docker oder E2B als Sandbox.</translation>
    </message>
    <message>
        <source>The program retort-keeper is missing. Install Retort again.</source>
        <translation>Das Programm retort-keeper fehlt. Installieren Sie Retort neu.</translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation>Der Arbeitsordner enthält %1, das Code dann ersetzen könnte. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Retort is itself running in a sandbox, and macOS allows none within another. Start it from Finder or Terminal.</source>
        <translation>Retort läuft selbst in einer Sandbox, und macOS erlaubt darin keine weitere. Starten Sie Retort aus dem Finder oder dem Terminal.</translation>
    </message>
    <message>
        <source>This Python needs files that the sandbox does not show. Choose another, or run “retort setup”.</source>
        <translation>Dieses Python braucht Dateien, die in der Sandbox nicht sichtbar sind. Wählen Sie ein anderes oder führen Sie „retort setup“ aus.</translation>
    </message>
    <message>
        <source>This version of macOS refuses Retort&apos;s rules. Update Retort, or choose Docker or E2B.</source>
        <translation>Diese Version von macOS lehnt die Regeln von Retort ab. Aktualisieren Sie Retort oder wählen Sie Docker oder E2B.</translation>
    </message>
    <message>
        <source>Check that /tmp can be written to and that the disk has room.</source>
        <translation>Prüfen Sie, ob /tmp beschreibbar ist und der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation>Die Sandbox konnte nicht starten (%1). %2</translation>
    </message>
</context>
<context>
    <name>SeatbeltProfile</name>
    <message>
        <source>“%1” cannot be shown to a sandbox. Name a folder by its full path.</source>
        <translation>„%1“ kann für eine Sandbox nicht sichtbar gemacht werden. Geben Sie einen Ordner mit seinem vollständigen Pfad an.</translation>
    </message>
</context>
<context>
    <name>SentFile</name>
    <message>
        <source>%L1 bytes that earlier requests had too</source>
        <translation>%L1 Bytes, die auch frühere Anfragen enthielten</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your instructions may have %L1 characters, and would have %L2.</source>
        <translation>Ihre Anweisungen dürfen %L1 Zeichen lang sein, hätten aber %L2.</translation>
    </message>
    <message>
        <source>it holds no settings</source>
        <translation>Die Datei enthält keine Einstellungen</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Mend the file or move it away.</source>
        <translation>%1 kann nicht gelesen werden: %2. Korrigieren oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 is from a newer Retort. Update Retort to use it.</source>
        <translation>%1 stammt von einem neueren Retort. Aktualisieren Sie Retort, um die Datei zu verwenden.</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>%1 kann nicht umbenannt werden: %2</translation>
    </message>
    <message>
        <source>The damaged settings are kept in %1.</source>
        <translation>Die beschädigten Einstellungen werden in %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>There is a database called “%1” already.</source>
        <translation>Es gibt bereits eine Datenbank namens „%1“.</translation>
    </message>
</context>
<context>
    <name>SharedFolders</name>
    <message>
        <source>The workspace %1 is not there. Create the folder again, or choose another.</source>
        <translation>Der Arbeitsordner %1 fehlt. Erstellen Sie den Ordner neu oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The read-only folder %1 is gone or has become a link, so code cannot see it.</source>
        <translation>Der schreibgeschützte Ordner %1 fehlt oder ist jetzt ein Link, daher sieht Code ihn nicht.</translation>
    </message>
    <message>
        <source>The folder for packages, %1, could not be made. Check its permissions and the free space.</source>
        <translation>Der Paketordner %1 konnte nicht erstellt werden. Prüfen Sie die Berechtigungen und den freien Speicherplatz.</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Other programs may run this file by themselves, outside the sandbox. Read it first.</source>
        <translation>Andere Programme könnten diese Datei von sich aus ausführen, außerhalb der Sandbox. Lesen Sie sie zuerst.</translation>
    </message>
</context>
<context>
    <name>Snapshotter</name>
    <message>
        <source>Not kept: %1</source>
        <translation>Nicht aufbewahrt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteren</numerusform>
            <numerusform>%n weiteren</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes in %1 may be missing from the list. %2</source>
        <translation>Änderungen in %1 könnten in der Liste fehlen. %2</translation>
    </message>
    <message>
        <source>the workspace</source>
        <translation>dem Arbeitsordner</translation>
    </message>
    <message>
        <source>Folders are followed at most %1 deep.</source>
        <translation>Ordner werden höchstens %1 Ebenen tief verfolgt.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Lesen fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>At most %L1 files and folders are recorded.</source>
        <translation>Höchstens %L1 Dateien und Ordner werden aufgezeichnet.</translation>
    </message>
    <message>
        <source>It is a link, and links are never followed.</source>
        <translation>Es ist ein Link, und Links werden nie verfolgt.</translation>
    </message>
    <message>
        <source>Not kept: it may hold keys or passwords.</source>
        <translation>Nicht aufbewahrt: Die Datei könnte Schlüssel oder Passwörter enthalten.</translation>
    </message>
    <message>
        <source>Not kept: it is a pipe, socket or device.</source>
        <translation>Nicht aufbewahrt: Es ist eine Pipe, ein Socket oder ein Gerät.</translation>
    </message>
    <message>
        <source>Not kept: the recording was stopped.</source>
        <translation>Nicht aufbewahrt: Die Aufzeichnung wurde gestoppt.</translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <translation>Nicht aufbewahrt: %1.</translation>
    </message>
</context>
<context>
    <name>TeamEditor</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>In diesem Chat nutzen</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>The teams stay as they were.</source>
        <translation>Die Teams bleiben, wie sie waren.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>My team</source>
        <translation>Mein Team</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Programmierer</translation>
    </message>
    <message>
        <source>This chat: %1</source>
        <translation>Dieser Chat: %1</translation>
    </message>
    <message>
        <source>This team comes with Retort. Duplicate it to change it.</source>
        <translation>Dieses Team gehört zu Retort. Duplizieren Sie es, um es zu ändern.</translation>
    </message>
    <message>
        <source>Changes are for this chat only.</source>
        <translation>Änderungen gelten nur für diesen Chat.</translation>
    </message>
    <message>
        <source>Your own team, for any chat.</source>
        <translation>Ihr eigenes Team, für jeden Chat.</translation>
    </message>
    <message>
        <source>It runs no code, because its file did not ask to.</source>
        <translation>Es führt keinen Code aus, weil seine Datei das nicht verlangt hat.</translation>
    </message>
    <message>
        <source>Fix the file in %1, or delete it.</source>
        <translation>Korrigieren Sie die Datei in %1 oder löschen Sie sie.</translation>
    </message>
</context>
<context>
    <name>TeamFile</name>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for a team file.</source>
        <translation>%1 ist größer als 1 MiB, das Limit für eine Teamdatei.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Retort cannot run the framework “%1”. It runs files with “framework: autogen” or “framework: retort”.</source>
        <translation>Retort kann das Framework „%1“ nicht ausführen. Es führt Dateien mit „framework: autogen“ oder „framework: retort“ aus.</translation>
    </message>
    <message>
        <source>Agents: %1.</source>
        <translation>Agenten: %1.</translation>
    </message>
    <message>
        <source>Tasks: %1.</source>
        <translation>Aufgaben: %1.</translation>
    </message>
    <message>
        <source>Models, from your profiles or your server: %1.</source>
        <translation>Modelle, aus Ihren Profilen oder von Ihrem Server: %1.</translation>
    </message>
    <message>
        <source>It does not ask to run code, so code is only shown.</source>
        <translation>Die Datei verlangt keine Ausführung, daher wird Code nur angezeigt.</translation>
    </message>
    <message>
        <source>It asks to run code in a Docker container.</source>
        <translation>Die Datei möchte Code in einem Docker-Container ausführen.</translation>
    </message>
    <message>
        <source>It asks to run code in the local sandbox.</source>
        <translation>Die Datei möchte Code in der lokalen Sandbox ausführen.</translation>
    </message>
    <message>
        <source>It asks to run code in a sandbox.</source>
        <translation>Die Datei möchte Code in einer Sandbox ausführen.</translation>
    </message>
    <message>
        <source>The code works in an empty folder of the chat&apos;s own.</source>
        <translation>Der Code arbeitet in einem eigenen, leeren Ordner des Chats.</translation>
    </message>
    <message>
        <source>The code can read, change and delete the files that are in %1.</source>
        <translation>Der Code kann die Dateien in %1 lesen, ändern und löschen.</translation>
    </message>
    <message>
        <source>The code can write files in %1.</source>
        <translation>Der Code kann Dateien in %1 schreiben.</translation>
    </message>
    <message>
        <source>It wants you to review each run.</source>
        <translation>Laut Datei sollen Sie jeden Lauf prüfen.</translation>
    </message>
    <message>
        <source>It wants runs to start without a question.</source>
        <translation>Laut Datei sollen Läufe ohne Rückfrage starten.</translation>
    </message>
</context>
<context>
    <name>TeamFileQuestion</name>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Review each run</source>
        <translation>Jeden Lauf prüfen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Open a team file</source>
        <translation>Teamdatei öffnen</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Checking that Docker answers…</source>
        <translation>Es wird geprüft, ob Docker antwortet…</translation>
    </message>
    <message>
        <source>No code runs until you choose a sandbox in the chat.</source>
        <translation>Code läuft erst, wenn Sie im Chat eine Sandbox gewählt haben.</translation>
    </message>
    <message>
        <source>The code will run in the sandbox that you chose for new chats: %1.</source>
        <translation>Der Code läuft in der Sandbox, die Sie für neue Chats gewählt haben: %1.</translation>
    </message>
    <message>
        <source>Code runs without asking, but only in a sandbox.</source>
        <translation>Code läuft ohne Rückfrage, aber nur in einer Sandbox.</translation>
    </message>
    <message>
        <source>The code can run in the local sandbox instead.</source>
        <translation>Der Code kann stattdessen in der lokalen Sandbox laufen.</translation>
    </message>
    <message>
        <source>Allow in the local sandbox</source>
        <translation>In lokaler Sandbox erlauben</translation>
    </message>
    <message>
        <source>Review each run in the local sandbox</source>
        <translation>Jeden Lauf in lokaler Sandbox prüfen</translation>
    </message>
</context>
<context>
    <name>TeamLibrary</name>
    <message>
        <source>%1 is not a group chat. Open or run it as a team file.</source>
        <translation>%1 ist kein Gruppenchat. Öffnen oder starten Sie die Datei als Teamdatei.</translation>
    </message>
    <message>
        <source>There is already a team named “%1”.</source>
        <translation>Es gibt bereits ein Team namens „%1“.</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are: %2.</source>
        <translation>Es gibt kein Team „%1“. Die Teams sind: %2.</translation>
    </message>
    <message>
        <source>Only group chats can be kept as teams. This one has tasks.</source>
        <translation>Nur Gruppenchats lassen sich als Teams speichern. Dieser hat Aufgaben.</translation>
    </message>
    <message>
        <source>“%1” comes with Retort and cannot be changed. Duplicate it instead.</source>
        <translation>„%1“ gehört zu Retort und kann nicht geändert werden. Duplizieren Sie es stattdessen.</translation>
    </message>
    <message>
        <source>The team is larger than 1 MiB. Shorten its instructions.</source>
        <translation>Das Team ist größer als 1 MiB. Kürzen Sie seine Anweisungen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>You have no team named “%1”.</source>
        <translation>Sie haben kein Team namens „%1“.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 kann nicht entfernt werden: %2</translation>
    </message>
</context>
<context>
    <name>TeamMenu</name>
    <message>
        <source>Single assistant</source>
        <translation>Einzelner Assistent</translation>
    </message>
    <message>
        <source>%1 (this chat&apos;s)</source>
        <translation>%1 (dieser Chat)</translation>
    </message>
    <message>
        <source>Edit teams…</source>
        <translation>Teams bearbeiten…</translation>
    </message>
</context>
<context>
    <name>TeamRules</name>
    <message>
        <source>Every agent needs a name.</source>
        <translation>Jeder Agent braucht einen Namen.</translation>
    </message>
    <message>
        <source>An agent&apos;s name must be one line of at most %1 visible characters.</source>
        <translation>Der Name eines Agenten muss eine Zeile mit höchstens %1 sichtbaren Zeichen sein.</translation>
    </message>
    <message>
        <source>Two agents are named “%1”.</source>
        <translation>Zwei Agenten heißen „%1“.</translation>
    </message>
    <message>
        <source>Only one agent can pick the speaker.</source>
        <translation>Nur ein Agent kann den Sprecher wählen.</translation>
    </message>
    <message>
        <source>The text for “%1” is longer than %2 characters.</source>
        <translation>Der Text für „%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The model of “%1” must be a name, not an address or a file.</source>
        <translation>Das Modell von „%1“ muss ein Name sein, keine Adresse oder Datei.</translation>
    </message>
    <message>
        <source>The team needs a name.</source>
        <translation>Das Team braucht einen Namen.</translation>
    </message>
    <message>
        <source>A team&apos;s name must be one line of at most %1 visible characters.</source>
        <translation>Der Name eines Teams muss eine Zeile mit höchstens %1 sichtbaren Zeichen sein.</translation>
    </message>
    <message>
        <source>The team needs an agent that speaks or writes code.</source>
        <translation>Das Team braucht einen Agenten, der spricht oder Code schreibt.</translation>
    </message>
    <message>
        <source>A reviewer needs an agent that writes code.</source>
        <translation>Ein Prüfer braucht einen Agenten, der Code schreibt.</translation>
    </message>
    <message>
        <source>An admin chooses the turns, so one agent must pick the speaker.</source>
        <translation>Ein Admin bestimmt die Reihenfolge, daher muss ein Agent den Sprecher wählen.</translation>
    </message>
    <message>
        <source>The round limit must be from 1 to %1.</source>
        <translation>Das Rundenlimit muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>The termination word must have from 1 to %1 visible characters.</source>
        <translation>Das Schlusswort muss 1 bis %1 sichtbare Zeichen haben.</translation>
    </message>
    <message>
        <source>“%1” has a task, and so must speak or write code.</source>
        <translation>„%1“ hat eine Aufgabe und muss daher sprechen oder Code schreiben.</translation>
    </message>
    <message>
        <source>A team can have at most %1 agents.</source>
        <translation>Ein Team kann höchstens %1 Agenten haben.</translation>
    </message>
    <message>
        <source>A team can have at most %1 tasks.</source>
        <translation>Ein Team kann höchstens %1 Aufgaben haben.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This code has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation>Dieser Code enthält unsichtbare Zeichen, dargestellt wie ⟦U+200B⟧.</translation>
    </message>
    <message>
        <source>This code has right-to-left letters, so parts of a line may be shown out of order.</source>
        <translation>Dieser Code enthält Rechts-nach-links-Schrift, daher können Teile einer Zeile in falscher Reihenfolge erscheinen.</translation>
    </message>
    <message>
        <source>[%1 characters left out]</source>
        <translation>[%1 Zeichen ausgelassen]</translation>
    </message>
</context>
<context>
    <name>TextPreviews</name>
    <message>
        <source>File contents</source>
        <translation>Dateiinhalt</translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation>Hier wird nur der Anfang angezeigt.</translation>
    </message>
    <message>
        <source>Its scripts do not run here.</source>
        <translation>Skripte werden hier nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Its styles are left out here.</source>
        <translation>Stile werden hier ausgelassen.</translation>
    </message>
    <message>
        <source>Open in browser…</source>
        <translation>Im Browser öffnen…</translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation>Änderungen an der Datei</translation>
    </message>
    <message>
        <source>Versions of more than %1 are not compared.</source>
        <translation>Versionen über %1 werden nicht verglichen.</translation>
    </message>
    <message>
        <source>The version before this one is not text, or is no longer kept.</source>
        <translation>Die vorige Version ist kein Text oder wird nicht mehr aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>%1 is in the workspace, where code could add commands to it. Move it, or choose another --work-dir.</source>
        <translation>%1 liegt im Arbeitsordner, wo Code Befehle hinzufügen könnte. Verschieben Sie die Datei oder wählen Sie ein anderes --work-dir.</translation>
    </message>
</context>
<context>
    <name>ToolServers</name>
    <message>
        <source>A server&apos;s name must be one line of at most 64 visible characters.</source>
        <translation>Der Name eines Servers muss eine Zeile mit höchstens 64 sichtbaren Zeichen sein.</translation>
    </message>
    <message>
        <source>The server “%1” has no command.</source>
        <translation>Der Server „%1“ hat keinen Befehl.</translation>
    </message>
    <message>
        <source>The “args” of the server “%1” must be a list of texts.</source>
        <translation>„args“ des Servers „%1“ muss eine Liste von Texten sein.</translation>
    </message>
    <message>
        <source>The “env” of the server “%1” must map names of variables to texts.</source>
        <translation>„env“ des Servers „%1“ muss Variablennamen Texte zuordnen.</translation>
    </message>
    <message>
        <source>The “cwd” of the server “%1” must be the path of a folder.</source>
        <translation>„cwd“ des Servers „%1“ muss der Pfad eines Ordners sein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>It cannot be parsed: %1.</source>
        <translation>Der Inhalt ist nicht auswertbar: %1.</translation>
    </message>
    <message>
        <source>It has no “mcpServers” object.</source>
        <translation>Die Datei enthält kein Objekt „mcpServers“.</translation>
    </message>
    <message>
        <source>It has more than %1 servers.</source>
        <translation>Die Datei enthält mehr als %1 Server.</translation>
    </message>
</context>
<context>
    <name>ToolUse</name>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 was refused: %2</source>
        <translation>%1 wurde abgelehnt: %2</translation>
    </message>
    <message>
        <source>%1 was cancelled: %2</source>
        <translation>%1 wurde abgebrochen: %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>The tool failed and gave no reason.</source>
        <translation>Das Werkzeug ist ohne Angabe von Gründen fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>There is no display for the window. In a terminal, use: retort run &quot;PROMPT&quot;</source>
        <translation>Für das Fenster gibt es keine Anzeige. Verwenden Sie im Terminal: retort run &quot;PROMPT&quot;</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace has no folder. Name one.</source>
        <translation>Es ist kein Arbeitsordner festgelegt. Geben Sie einen an.</translation>
    </message>
    <message>
        <source>Could not attach %1: %2</source>
        <translation>%1 konnte nicht angehängt werden: %2</translation>
    </message>
    <message>
        <source>Another run is using %1. Wait for it to end, or choose another workspace.</source>
        <translation>Ein anderer Lauf verwendet %1. Warten Sie auf sein Ende oder wählen Sie einen anderen Arbeitsordner.</translation>
    </message>
    <message>
        <source>No run has begun in %1.</source>
        <translation>In %1 hat kein Lauf begonnen.</translation>
    </message>
    <message>
        <source>The workspace %1 has been replaced by a link. Remove the link to go on.</source>
        <translation>Der Arbeitsordner %1 wurde durch einen Link ersetzt. Entfernen Sie den Link, um fortzufahren.</translation>
    </message>
    <message>
        <source>Could not open the workspace %1: %2. Choose a folder that you can write to.</source>
        <translation>Der Arbeitsordner %1 konnte nicht geöffnet werden: %2. Wählen Sie einen Ordner, in den Sie schreiben können.</translation>
    </message>
</context>
<context>
    <name>WriteAheadLog</name>
    <message>
        <source>Its -wal file could not be merged: %1</source>
        <translation>Die zugehörige -wal-Datei konnte nicht zusammengeführt werden: %1</translation>
    </message>
    <message>
        <source>Another program keeps rewriting it. Try again.</source>
        <translation>Ein anderes Programm schreibt die Datei ständig neu. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>YamlFields</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Warnings that are not shown: %1</source>
        <translation>Nicht angezeigte Warnungen: %1</translation>
    </message>
    <message>
        <source>“%1” must be text. Put it in quotes if it begins with { or [.</source>
        <translation>„%1“ muss Text sein. Setzen Sie ihn in Anführungszeichen, wenn er mit { oder [ beginnt.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>„%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>„%1“ muss einer dieser Werte sein: %2.</translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file can name a model, but not an address or a file.</source>
        <translation>„%1“ wird ignoriert: Eine Teamdatei kann ein Modell nennen, aber keine Adresse oder Datei.</translation>
    </message>
    <message>
        <source>Keys such as “%1:” are expected here, with a value after each.</source>
        <translation>Hier werden Schlüssel wie „%1:“ erwartet, jeweils mit einem Wert dahinter.</translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file cannot name a server, a key or a command.</source>
        <translation>„%1“ wird ignoriert: Eine Teamdatei kann keinen Server, Schlüssel oder Befehl nennen.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and is ignored.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt und wird ignoriert.</translation>
    </message>
    <message>
        <source>“%1” must be a list or a map.</source>
        <translation>„%1“ muss eine Liste oder eine Zuordnung sein.</translation>
    </message>
    <message>
        <source>The key “%1” comes twice, and the later one counts.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor; der spätere gilt.</translation>
    </message>
</context>
<context>
    <name>YamlTree</name>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Dies ist kein gültiges YAML: %1.</translation>
    </message>
    <message>
        <source>The text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation>Der Text ist weder UTF-8 noch UTF-16. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>YAML does not allow control characters.</source>
        <translation>YAML erlaubt keine Steuerzeichen.</translation>
    </message>
    <message>
        <source>This alias refers to a value that contains it.</source>
        <translation>Dieser Alias verweist auf einen Wert, der ihn enthält.</translation>
    </message>
    <message>
        <source>A second document begins here, but a team file has only one.</source>
        <translation>Hier beginnt ein zweites Dokument, aber eine Teamdatei hat nur eines.</translation>
    </message>
    <message>
        <source>The tag %1 is not supported.</source>
        <translation>Das Tag %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation>Werte sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The file has too many values, or too much text, once its aliases are expanded.</source>
        <translation>Mit aufgelösten Aliasen hat die Datei zu viele Werte oder zu viel Text.</translation>
    </message>
    <message>
        <source>A key must be a word. Put text that begins with { or [ in quotes.</source>
        <translation>Ein Schlüssel muss ein Wort sein. Setzen Sie Text, der mit { oder [ beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Only maps can be merged with &lt;&lt;.</source>
        <translation>Nur Zuordnungen lassen sich mit &lt;&lt; zusammenführen.</translation>
    </message>
</context>
<context>
    <name>ZipWriter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be a name in a zip file.</source>
        <translation>„%1“ ist als Name in einer Zip-Datei nicht möglich.</translation>
    </message>
    <message>
        <source>Cannot read all of %1.</source>
        <translation>%1 kann nicht vollständig gelesen werden.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::AllowListForm</name>
    <message>
        <source>What is blocked stays so, even if it is also allowed.</source>
        <translation>Was blockiert ist, bleibt es, auch wenn es zugleich erlaubt ist.</translation>
    </message>
    <message>
        <source>Allowed imports</source>
        <translation>Erlaubte Importe</translation>
    </message>
    <message>
        <source>A module, or one part of it such as os.path.</source>
        <translation>Ein Modul oder ein Teil davon, etwa os.path.</translation>
    </message>
    <message>
        <source>Blocked imports</source>
        <translation>Blockierte Importe</translation>
    </message>
    <message>
        <source>Allowed built-ins</source>
        <translation>Erlaubte Built-ins</translation>
    </message>
    <message>
        <source>All other built-ins are blocked.</source>
        <translation>Alle anderen Built-ins sind blockiert.</translation>
    </message>
    <message>
        <source>Blocked built-ins</source>
        <translation>Blockierte Built-ins</translation>
    </message>
    <message>
        <source>Allowed special attributes</source>
        <translation>Erlaubte Spezialattribute</translation>
    </message>
    <message>
        <source>Add () to one that may also be called.</source>
        <translation>Hängen Sie () an, wenn auch der Aufruf erlaubt ist.</translation>
    </message>
    <message>
        <source>Blocked syntax</source>
        <translation>Blockierte Syntax</translation>
    </message>
    <message>
        <source>Keywords such as class, with or while.</source>
        <translation>Schlüsselwörter wie class, with oder while.</translation>
    </message>
    <message>
        <source>Reset this list</source>
        <translation>Liste zurücksetzen</translation>
    </message>
    <message>
        <source>Only when there is no sandbox</source>
        <translation>Nur ohne Sandbox</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Analysis: files, tables and plots</source>
        <translation>Analyse: Dateien, Tabellen und Diagramme</translation>
    </message>
    <message>
        <source>Strict: the list of Microsoft&apos;s CodeAct</source>
        <translation>Streng: die Liste von Microsofts CodeAct</translation>
    </message>
    <message>
        <source>Calculation: mathematics alone</source>
        <translation>Rechnen: nur Mathematik</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Check Python</source>
        <translation>Python prüfen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Python that goes beyond these lists is not run. This catches mistakes, but is no sandbox.</source>
        <translation>Python, das über diese Listen hinausgeht, wird nicht ausgeführt. Das fängt Versehen ab, ist aber keine Sandbox.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (bearbeitet)</translation>
    </message>
    <message>
        <source>“%1” is also in the list of what is blocked. Remove it there to allow it.</source>
        <translation>„%1“ steht auch in der Liste des Blockierten. Entfernen Sie es dort, um es zu erlauben.</translation>
    </message>
</context>
<context>
    <name>retort::AnswerCheck</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run. The model is asked for a shorter one.</source>
        <translation>Die Antwort hat das Längenlimit des Modells erreicht, daher wurde nichts davon ausgeführt. Das Modell wird um eine kürzere gebeten.</translation>
    </message>
    <message>
        <source>The reply reached the model&apos;s length limit, so the model is asked to go on.</source>
        <translation>Die Antwort hat das Längenlimit des Modells erreicht, daher wird das Modell gebeten, fortzufahren.</translation>
    </message>
    <message>
        <source>The reply ends in code that it did not offer to run, so the model is asked once more.</source>
        <translation>Die Antwort endet mit Code, der nicht zum Ausführen vorgeschlagen wurde, daher wird das Modell noch einmal gefragt.</translation>
    </message>
    <message>
        <source>Nothing computed %1, so the model is asked to compute that.</source>
        <translation>Kein Code hat %1 berechnet, daher wird das Modell gebeten, das nachzuholen.</translation>
    </message>
</context>
<context>
    <name>retort::AppearanceForm</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Numbers and dates follow the language. The View menu sets the text size.</source>
        <translation>Zahlen und Datumsangaben folgen der Sprache. Die Textgröße stellen Sie im Menü „Ansicht“ ein.</translation>
    </message>
</context>
<context>
    <name>retort::Attacher</name>
    <message>
        <source>Reading was stopped.</source>
        <translation>Das Lesen wurde gestoppt.</translation>
    </message>
    <message>
        <source>Other files are still being attached.</source>
        <translation>Andere Dateien werden noch angehängt.</translation>
    </message>
    <message>
        <source>Stopped before the files were attached.</source>
        <translation>Gestoppt, bevor die Dateien angehängt waren.</translation>
    </message>
</context>
<context>
    <name>retort::AttachmentChip</name>
    <message>
        <source>Reading, %1%</source>
        <translation>Lesen, %1 %</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n Blatt</numerusform>
            <numerusform>%n Blätter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n Tabelle</numerusform>
            <numerusform>%n Tabellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>See what the model will be told of %1</source>
        <translation>Anzeigen, was das Modell über %1 erfährt</translation>
    </message>
    <message>
        <source>Stop reading. The file is attached all the same.</source>
        <translation>Lesen stoppen. Die Datei wird trotzdem angehängt.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::AttachmentList</name>
    <message>
        <source>What you pasted could not be attached: %1.</source>
        <translation>Der eingefügte Inhalt konnte nicht angehängt werden: %1.</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Anhänge</translation>
    </message>
</context>
<context>
    <name>retort::Attention</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation>Zum Chat</translation>
    </message>
</context>
<context>
    <name>retort::AzureLogin</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>Azure needs a key, a token or a login. Add a key in the settings, set AZURE_OPENAI_API_KEY or AZURE_BEARER_TOKEN, or install the Azure CLI and run “az login”.</source>
        <translation>Azure braucht einen Schlüssel, ein Token oder eine Anmeldung. Tragen Sie in den Einstellungen einen Schlüssel ein, setzen Sie AZURE_OPENAI_API_KEY oder AZURE_BEARER_TOKEN, oder installieren Sie die Azure CLI und führen Sie „az login“ aus.</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token.</source>
        <translation>Die Azure CLI hat kein Token geliefert.</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token. It said: “%1”</source>
        <translation>Die Azure CLI hat kein Token geliefert. Meldung: „%1“</translation>
    </message>
    <message>
        <source>Run “az login”, or give a key.</source>
        <translation>Führen Sie „az login“ aus oder geben Sie einen Schlüssel an.</translation>
    </message>
</context>
<context>
    <name>retort::BlockMatch</name>
    <message>
        <source>%1 exists already, and an empty SEARCH part only makes a new file. Put the lines to replace there.</source>
        <translation>%1 existiert bereits, und ein leerer SEARCH-Teil legt nur eine neue Datei an. Dort müssen die zu ersetzenden Zeilen stehen.</translation>
    </message>
    <message>
        <source>%1 is not in Unicode, so new lines can have only ASCII and the characters of their SEARCH part. Change it with code that names its encoding.</source>
        <translation>%1 ist nicht in Unicode, daher dürfen neue Zeilen nur ASCII und die Zeichen ihres SEARCH-Teils enthalten. Ändern Sie die Datei mit Code, der ihre Kodierung angibt.</translation>
    </message>
    <message>
        <source>It is the block that begins “%1”.</source>
        <translation>Es ist der Block, der mit „%1“ beginnt.</translation>
    </message>
    <message>
        <source>A SEARCH part fits more than one place in %1. Add lines around it until it fits only one.</source>
        <translation>Ein SEARCH-Teil passt auf mehrere Stellen in %1. Ergänzen Sie umliegende Zeilen, bis er nur noch auf eine passt.</translation>
    </message>
    <message>
        <source>It fits at lines %1.</source>
        <translation>Er passt in den Zeilen %1.</translation>
    </message>
    <message>
        <source>A SEARCH part was not found in %1. It must repeat whole lines of the file exactly, as earlier blocks leave it. Read the file again.</source>
        <translation>Ein SEARCH-Teil wurde in %1 nicht gefunden. Er muss ganze Zeilen der Datei exakt so wiedergeben, wie frühere Blöcke sie hinterlassen. Lesen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>From line %1 on, only the white space differs.</source>
        <translation>Ab Zeile %1 weicht nur der Leerraum ab.</translation>
    </message>
    <message>
        <source>The file has the new lines already.</source>
        <translation>Die Datei enthält die neuen Zeilen bereits.</translation>
    </message>
    <message>
        <source>It comes closest at line %1.</source>
        <translation>Am ehesten passt er in Zeile %1.</translation>
    </message>
    <message>
        <source>The file has there:</source>
        <translation>Dort steht in der Datei:</translation>
    </message>
</context>
<context>
    <name>retort::Browsing</name>
    <message>
        <source>It may hold keys or passwords, so Retort neither shows it nor keeps a copy.</source>
        <translation>Die Datei könnte Schlüssel oder Passwörter enthalten, daher zeigt Retort sie nicht an und bewahrt keine Kopie auf.</translation>
    </message>
</context>
<context>
    <name>retort::Card</name>
    <message>
        <source>Waiting for your review</source>
        <translation>Wartet auf Ihre Prüfung</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Almost out of time</source>
        <translation>Zeit fast um</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>✓ %L1 s</source>
        <translation>✓ %L1 s</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>run by you</source>
        <translation>von Ihnen ausgeführt</translation>
    </message>
    <message>
        <source>edited by you</source>
        <translation>von Ihnen bearbeitet</translation>
    </message>
    <message>
        <source>run automatically</source>
        <translation>automatisch ausgeführt</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n Zeile</numerusform>
            <numerusform>%1 · %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines: %1</source>
        <translation>Geänderte Zeilen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The team is reviewing it…</source>
        <translation>Das Team prüft gerade…</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>✓ Applied</source>
        <translation>✓ Angewendet</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>Nicht angewendet</translation>
    </message>
    <message>
        <source>Sent back to the model</source>
        <translation>An das Modell zurückgegeben</translation>
    </message>
    <message>
        <source>written by Retort</source>
        <translation>von Retort geschrieben</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Weiter ausführen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back what this run did to variables</source>
        <translation>Zurücknehmen, was dieser Lauf an Variablen geändert hat</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Im Notizblock öffnen</translation>
    </message>
    <message>
        <source>Change this code, and run it as your own</source>
        <translation>Diesen Code ändern und als eigenen ausführen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>%1, shown in the editor</source>
        <translation>%1, im Editor angezeigt</translation>
    </message>
    <message>
        <source>… The rest is in the editor.</source>
        <translation>… Der Rest steht im Editor.</translation>
    </message>
    <message>
        <source>Show all the code</source>
        <translation>Ganzen Code anzeigen</translation>
    </message>
    <message>
        <source>Run all %1</source>
        <translation>Alle %1 ausführen</translation>
    </message>
    <message>
        <source>In order, until one fails</source>
        <translation>Der Reihe nach, bis zum ersten Fehler</translation>
    </message>
    <message>
        <source>%1 approves</source>
        <translation>%1 stimmt zu</translation>
    </message>
    <message>
        <source>%1 asks for changes</source>
        <translation>%1 wünscht Änderungen</translation>
    </message>
    <message>
        <source>%1 gave no clear verdict</source>
        <translation>%1 gab kein klares Urteil ab</translation>
    </message>
    <message>
        <source>before your edit</source>
        <translation>vor Ihrer Bearbeitung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Review in the editor</source>
        <translation>Im Editor prüfen</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Ablehnen…</translation>
    </message>
    <message>
        <source>Runs without a sandbox</source>
        <translation>Läuft ohne Sandbox</translation>
    </message>
    <message>
        <source>Allow in this chat</source>
        <translation>In diesem Chat erlauben</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Immer erlauben</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>Nicht erlauben</translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation>Ausführen mit %1</translation>
    </message>
    <message>
        <source>%1 applies it</source>
        <translation>Anwenden mit %1</translation>
    </message>
    <message>
        <source>Allow for this run</source>
        <translation>Für diesen Lauf erlauben</translation>
    </message>
    <message>
        <source>The code wants to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation>Der Code möchte sich mit %1 verbinden und könnte beliebige Daten dieses Chats dorthin senden.</translation>
    </message>
    <message>
        <source>The code wants to install packages: %1. Anybody can publish a package, so check the names.</source>
        <translation>Der Code möchte Pakete installieren: %1. Jeder kann ein Paket veröffentlichen, prüfen Sie also die Namen.</translation>
    </message>
    <message>
        <source>It asks to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation>Der Code möchte sich mit %1 verbinden und könnte beliebige Daten dieses Chats dorthin senden.</translation>
    </message>
    <message>
        <source>The code wants to call the tool %1 of %2, which runs outside the sandbox.</source>
        <translation>Der Code möchte das Werkzeug %1 von %2 aufrufen, das außerhalb der Sandbox läuft.</translation>
    </message>
    <message>
        <source>There is more. Show all arguments</source>
        <translation>Es gibt mehr. Alle Argumente anzeigen</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Einmal erlauben</translation>
    </message>
</context>
<context>
    <name>retort::CardQueries</name>
    <message>
        <source>The code wants to write to %1 (%2). Undo cannot take this back.</source>
        <translation>Der Code möchte in %1 (%2) schreiben. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>Allow this write</source>
        <translation>Dieses Schreiben erlauben</translation>
    </message>
    <message>
        <source>Review all of it…</source>
        <translation>Vollständig prüfen…</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>Nicht erlauben</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… und %L1 weitere</translation>
    </message>
    <message>
        <source>Show the query</source>
        <translation>Abfrage anzeigen</translation>
    </message>
    <message>
        <source>Show the queries</source>
        <translation>Abfragen anzeigen</translation>
    </message>
    <message>
        <source>Use %1 in this chat and run again</source>
        <translation>%1 in diesem Chat nutzen und erneut ausführen</translation>
    </message>
    <message>
        <source>Lets this chat read %1</source>
        <translation>Erlaubt diesem Chat, %1 zu lesen</translation>
    </message>
    <message>
        <source>Keep as a variable…</source>
        <translation>Als Variable behalten…</translation>
    </message>
</context>
<context>
    <name>retort::CardResult</name>
    <message>
        <source>Go to line %1</source>
        <translation>Zu Zeile %1</translation>
    </message>
    <message>
        <source>The interpreter was restarted. Only variables that were saved before this run come back. Files remain.</source>
        <translation>Der Interpreter wurde neu gestartet. Nur Variablen, die vor diesem Lauf gespeichert wurden, kommen zurück. Die Dateien bleiben erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Show %n tool call(s)</source>
        <translation>
            <numerusform>%n Werkzeugaufruf anzeigen</numerusform>
            <numerusform>%n Werkzeugaufrufe anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow and run again</source>
        <translation>Erlauben und wiederholen</translation>
    </message>
    <message>
        <source>Allows %1 in this chat</source>
        <translation>Erlaubt %1 in diesem Chat</translation>
    </message>
    <message>
        <source>Allow changes that cannot be undone, and run again</source>
        <translation>Unumkehrbare Änderungen erlauben und erneut ausführen</translation>
    </message>
    <message>
        <source>Lets code change %1</source>
        <translation>Erlaubt dem Code, %1 zu ändern</translation>
    </message>
    <message>
        <source>Install %1 and run again</source>
        <translation>%1 installieren und wiederholen</translation>
    </message>
    <message>
        <source>Opens your package index for the install alone. Anybody can publish a package, so check the name.</source>
        <translation>Gibt Ihren Paketindex nur für die Installation frei. Jeder kann ein Paket veröffentlichen; prüfen Sie daher den Namen.</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>Teilweise rückgängig gemacht</translation>
    </message>
    <message>
        <source>Take back what this run did to files and variables</source>
        <translation>Zurücknehmen, was dieser Lauf an Dateien und Variablen geändert hat</translation>
    </message>
    <message>
        <source>These changes were undone</source>
        <translation>Diese Änderungen wurden rückgängig gemacht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
</context>
<context>
    <name>retort::CatalogTree</name>
    <message>
        <source>view</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>about %L1 rows</source>
        <translation>ca. %L1 Zeilen</translation>
    </message>
    <message>
        <source>This table is gone.</source>
        <translation>Diese Tabelle gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>primary key</source>
        <translation>Primärschlüssel</translation>
    </message>
    <message>
        <source>not null</source>
        <translation>nicht null</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>Tabellen und Spalten</translation>
    </message>
    <message>
        <source>may write</source>
        <translation>darf schreiben</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>schreibgeschützt</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Konnte nicht gelesen werden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln Tabelle</numerusform>
            <numerusform>%Ln Tabellen</numerusform>
        </translation>
    </message>
    <message>
        <source>No tables that this user may see</source>
        <translation>Keine Tabellen, die dieser Benutzer sehen darf</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>%L1 more, which a closer search finds</source>
        <translation>%L1 weitere, die eine genauere Suche findet</translation>
    </message>
</context>
<context>
    <name>retort::CellNames</name>
    <message>
        <source>read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>join tables</source>
        <translation>Tabellen verknüpfen</translation>
    </message>
    <message>
        <source>group by %1</source>
        <translation>nach %1 gruppieren</translation>
    </message>
    <message>
        <source>group the rows</source>
        <translation>Zeilen gruppieren</translation>
    </message>
    <message>
        <source>describe the data</source>
        <translation>Daten beschreiben</translation>
    </message>
    <message>
        <source>fit a model</source>
        <translation>Modell anpassen</translation>
    </message>
    <message>
        <source>draw a chart</source>
        <translation>Diagramm zeichnen</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>%1 laden</translation>
    </message>
</context>
<context>
    <name>retort::ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Keine Änderungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unveränderte Zeile</numerusform>
            <numerusform>%n unveränderte Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the difference is too long to show.</source>
        <translation>Die übrigen Unterschiede sind zu lang zum Anzeigen.</translation>
    </message>
</context>
<context>
    <name>retort::ChatCommands</name>
    <message>
        <source>Tell the model why, or what to do instead (optional):</source>
        <translation>Sagen Sie dem Modell, warum, oder was es stattdessen tun soll (optional):</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
</context>
<context>
    <name>retort::ChatFindBar</name>
    <message>
        <source>Find in this chat</source>
        <translation>In diesem Chat suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 of the latest %L2</source>
        <translation>%L1 der letzten %L2</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
</context>
<context>
    <name>retort::ChatHeader</name>
    <message>
        <source>Never run</source>
        <translation>Nie ausführen</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Erst fragen</translation>
    </message>
    <message>
        <source>Show or hide the side panel</source>
        <translation>Seitenleiste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or hide the list of chats</source>
        <translation>Chatliste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or hide the side panel: code, output, files and variables (F4)</source>
        <translation>Seitenleiste ein- oder ausblenden: Code, Ausgabe, Dateien und Variablen (F4)</translation>
    </message>
    <message>
        <source>Code and files</source>
        <translation>Code und Dateien</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Neuer Chat</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>One assistant. Pick a team instead.</source>
        <translation>Ein Assistent. Wählen Sie stattdessen ein Team.</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>Keine Sandbox</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) allowed</source>
        <translation>
            <numerusform>%n Host erlaubt</numerusform>
            <numerusform>%n Hosts erlaubt</numerusform>
        </translation>
    </message>
    <message>
        <source>The team&apos;s file does not let it run code.</source>
        <translation>Die Datei des Teams erlaubt ihm nicht, Code auszuführen.</translation>
    </message>
    <message>
        <source>Run without asking</source>
        <translation>Ohne Nachfrage ausführen</translation>
    </message>
    <message>
        <source>Run without asking (sandbox only)</source>
        <translation>Ohne Rückfrage ausführen (nur Sandbox)</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistent</translation>
    </message>
    <message>
        <source>Code can read and change your files.</source>
        <translation>Code kann Ihre Dateien lesen und ändern.</translation>
    </message>
    <message>
        <source>Code sees a copy of this chat&apos;s folder.</source>
        <translation>Code sieht eine Kopie des Ordners dieses Chats.</translation>
    </message>
    <message>
        <source>Code sees this chat&apos;s folder, the folders you granted, and the system&apos;s programs.</source>
        <translation>Code sieht den Ordner dieses Chats, die von Ihnen freigegebenen Ordner und die Programme des Systems.</translation>
    </message>
    <message>
        <source>Not guaranteed here:</source>
        <translation>Hier nicht garantiert:</translation>
    </message>
    <message>
        <source>Network on</source>
        <translation>Netzwerk an</translation>
    </message>
    <message>
        <source>Network off</source>
        <translation>Netzwerk aus</translation>
    </message>
    <message>
        <source>You are asked before code reaches any other host.</source>
        <translation>Sie werden gefragt, bevor Code einen anderen Host erreicht.</translation>
    </message>
    <message>
        <source>When the model&apos;s code runs</source>
        <translation>Wann der Code des Modells läuft</translation>
    </message>
</context>
<context>
    <name>retort::ChatInstructions</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>There is a skill of that name already. Choose another.</source>
        <translation>Es gibt bereits einen Skill mit diesem Namen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 is not used. %2</source>
        <translation>%1 wird nicht genutzt. %2</translation>
    </message>
    <message>
        <source>The model is not given these instructions until you approve them, in the Chat menu or with “retort instructions”: %1.</source>
        <translation>Das Modell erhält diese Anweisungen erst, wenn Sie sie im Menü „Chat“ oder mit „retort instructions“ genehmigen: %1.</translation>
    </message>
    <message>
        <source>This chat is in no project. Open a folder first.</source>
        <translation>Dieser Chat gehört zu keinem Projekt. Öffnen Sie zuerst einen Ordner.</translation>
    </message>
</context>
<context>
    <name>retort::ChatList</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Neuer Chat</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>Chats durchsuchen</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Chats</translation>
    </message>
    <message>
        <source>Chats take %1 of %2 on disk</source>
        <translation>Chats belegen %1 von %2</translation>
    </message>
    <message>
        <source>No chat matches</source>
        <translation>Kein Chat gefunden</translation>
    </message>
    <message>
        <source>Start a chat in %1</source>
        <translation>Chat in %1 beginnen</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>%L1 weitere anzeigen</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
</context>
<context>
    <name>retort::ChatLoop</name>
    <message>
        <source>Not run. %1</source>
        <translation>Nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation>Retort wurde geschlossen, bevor dieser Beitrag fertig war.</translation>
    </message>
    <message>
        <source>The sandbox restarts, to hide a new or changed credential file.</source>
        <translation>Die Sandbox startet neu, um eine neue oder geänderte Datei mit Zugangsdaten zu verbergen.</translation>
    </message>
    <message>
        <source>Reading the names of tables…</source>
        <translation>Tabellennamen werden gelesen…</translation>
    </message>
</context>
<context>
    <name>retort::ChatPage</name>
    <message>
        <source>This chat&apos;s saved variables come back with its next step.</source>
        <translation>Die gespeicherten Variablen dieses Chats kommen mit dem nächsten Schritt zurück.</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>Jetzt laden</translation>
    </message>
    <message>
        <source>The variables of this chat&apos;s earlier runs are gone.</source>
        <translation>Die Variablen früherer Läufe dieses Chats sind verloren.</translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation>Variablen neu aufbauen…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>retort::ChatPages</name>
    <message>
        <source>Where is this chat&apos;s folder?</source>
        <translation>Wo ist der Ordner dieses Chats?</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>This chat is not in the project. %1</source>
        <translation>Dieser Chat gehört nicht zum Projekt. %1</translation>
    </message>
    <message>
        <source>Retort did not close properly last time. This is the chat that was open. Anything that was under way was stopped, and was not run again.</source>
        <translation>Retort wurde beim letzten Mal nicht ordnungsgemäß beendet. Dieser Chat war geöffnet. Was gerade lief, wurde gestoppt und nicht erneut ausgeführt.</translation>
    </message>
    <message>
        <source>Retort did not close properly last time.</source>
        <translation>Retort wurde beim letzten Mal nicht ordnungsgemäß beendet.</translation>
    </message>
    <message>
        <source>Open a folder as a project</source>
        <translation>Ordner als Projekt öffnen</translation>
    </message>
    <message>
        <source>Cannot write the sample data to %1: %2</source>
        <translation>Die Beispieldaten können nicht nach %1 geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The chat&apos;s name:</source>
        <translation>Name des Chats:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Its messages and its files go for good.</source>
        <translation>Seine Nachrichten und Dateien werden endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Its messages go for good. The folder %1 stays.</source>
        <translation>Seine Nachrichten werden endgültig gelöscht. Der Ordner %1 bleibt erhalten.</translation>
    </message>
    <message>
        <source>Your unsaved changes to %1 are lost.</source>
        <translation>Ihre ungespeicherten Änderungen an %1 gehen verloren.</translation>
    </message>
    <message>
        <source>It takes %1 on disk.</source>
        <translation>Er belegt %1 auf dem Datenträger.</translation>
    </message>
    <message>
        <source>The cloud sandbox %1 is shut down, unless another chat uses it.</source>
        <translation>Die Cloud-Sandbox %1 wird heruntergefahren, sofern kein anderer Chat sie nutzt.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>retort::ChatSandbox</name>
    <message>
        <source>%1 is not a folder, so it cannot be shared with the sandbox.</source>
        <translation>%1 ist kein Ordner und kann daher nicht für die Sandbox freigegeben werden.</translation>
    </message>
    <message>
        <source>%1 is in the workspace or behind a link. Grant the folder itself.</source>
        <translation>%1 liegt im Arbeitsordner oder hinter einem Link. Geben Sie den Ordner selbst frei.</translation>
    </message>
</context>
<context>
    <name>retort::ChatSession</name>
    <message>
        <source>%1 What was saved of them comes back before the next run.</source>
        <translation>%1 Die gespeicherten Variablen kommen vor dem nächsten Lauf zurück.</translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation>Warten Sie den aktuellen Schritt ab oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>The model is not shown %1, as it takes pictures of up to 3.5 MB and 8,000 pixels on a side. Code can still read the file, and show a smaller copy.</source>
        <translation>%1 wird dem Modell nicht gezeigt, da es nur Bilder bis 3,5 MB und 8.000 Pixel Seitenlänge annimmt. Code kann die Datei trotzdem lesen und eine kleinere Kopie zeigen.</translation>
    </message>
    <message>
        <source>A cell may have %L1 characters. Put long data in a file.</source>
        <translation>Eine Zelle darf %L1 Zeichen haben. Legen Sie lange Daten in einer Datei ab.</translation>
    </message>
    <message>
        <source>The sandbox was restarted, so all variables are gone. Files remain.</source>
        <translation>Die Sandbox wurde neu gestartet, alle Variablen sind daher verloren. Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>retort::ChatStore</name>
    <message>
        <source>There is no chat %1. “retort chats list” shows those that are stored.</source>
        <translation>Es gibt keinen Chat %1. „retort chats list“ zeigt die gespeicherten.</translation>
    </message>
    <message>
        <source>A part of this chat is damaged and cannot be shown.</source>
        <translation>Ein Teil dieses Chats ist beschädigt und kann nicht angezeigt werden.</translation>
    </message>
</context>
<context>
    <name>retort::ChosenFolder</name>
    <message>
        <source>The folder %1 has been replaced by another.</source>
        <translation>Der Ordner %1 wurde durch einen anderen ersetzt.</translation>
    </message>
    <message>
        <source>The folder %1 has been renamed, moved or removed.</source>
        <translation>Der Ordner %1 wurde umbenannt, verschoben oder entfernt.</translation>
    </message>
    <message>
        <source>No code runs until you choose the folder for this chat.</source>
        <translation>Es läuft kein Code, bis Sie den Ordner für diesen Chat wählen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::CloudSandboxes</name>
    <message>
        <source>Cloud sandboxes</source>
        <translation>Cloud-Sandboxes</translation>
    </message>
    <message>
        <source>None listed</source>
        <translation>Keine aufgelistet</translation>
    </message>
    <message>
        <source>Its programs end, and files that are only there are lost.</source>
        <translation>Ihre Programme enden, und Dateien, die nur dort liegen, gehen verloren.</translation>
    </message>
    <message>
        <source>List sandboxes</source>
        <translation>Sandboxes auflisten</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>In diesem Chat nutzen</translation>
    </message>
    <message>
        <source>Shut down…</source>
        <translation>Herunterfahren…</translation>
    </message>
    <message>
        <source>Shut down the sandbox %1?</source>
        <translation>Sandbox %1 herunterfahren?</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Herunterfahren</translation>
    </message>
    <message>
        <source>With E2B as its sandbox, the open chat uses %1 from its next run.</source>
        <translation>Mit E2B als Sandbox verwendet der geöffnete Chat ab dem nächsten Lauf %1.</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>this chat</source>
        <translation>dieser Chat</translation>
    </message>
    <message>
        <source>may have internet</source>
        <translation>evtl. mit Internet</translation>
    </message>
</context>
<context>
    <name>retort::CodeCheck</name>
    <message>
        <source>Not run: code longer than %1 KiB cannot be checked. Put its data in a file.</source>
        <translation>Nicht ausgeführt: Code über %1 KiB kann nicht geprüft werden. Legen Sie seine Daten in einer Datei ab.</translation>
    </message>
    <message>
        <source>Not run: checking it against the allow-list took too long.</source>
        <translation>Nicht ausgeführt: Die Prüfung anhand der Positivliste dauerte zu lange.</translation>
    </message>
    <message>
        <source>Not run: the sandbox ended before the code was checked.</source>
        <translation>Nicht ausgeführt: Die Sandbox endete, bevor der Code geprüft war.</translation>
    </message>
    <message>
        <source>Importing %1 is not allowed.</source>
        <translation>Der Import von %1 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The built-in %1 is not allowed.</source>
        <translation>Das Built-in %1 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The attribute %1 is not allowed.</source>
        <translation>Das Attribut %1 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The syntax “%1” is not allowed.</source>
        <translation>Die Syntax „%1“ ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>The notebook command “%1” is not allowed.</source>
        <translation>Der Notebook-Befehl „%1“ ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>Only parts of %1 are allowed, so it cannot be used as a value.</source>
        <translation>Nur Teile von %1 sind erlaubt, daher kann es nicht als Wert verwendet werden.</translation>
    </message>
    <message>
        <source>This is not valid Python: %1.</source>
        <translation>Dies ist kein gültiges Python: %1.</translation>
    </message>
    <message>
        <source>Using %1 is not allowed.</source>
        <translation>Die Verwendung von %1 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>Not run: the code could not be checked against the allow-list. Make it shorter or less deeply nested.</source>
        <translation>Nicht ausgeführt: Der Code konnte nicht anhand der Positivliste geprüft werden. Kürzen Sie ihn oder verschachteln Sie ihn weniger tief.</translation>
    </message>
    <message>
        <source>Blocked by the allow-list. None of the code ran.</source>
        <translation>Von der Positivliste blockiert. Nichts vom Code wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Findings left out: %1.</source>
        <translation>Ausgelassene Befunde: %1.</translation>
    </message>
</context>
<context>
    <name>retort::CodeEditor</name>
    <message>
        <source>Not pasted: a cell may have %L1 characters. Put long data in a file.</source>
        <translation>Nicht eingefügt: Eine Zelle darf höchstens %L1 Zeichen haben. Legen Sie lange Daten in einer Datei ab.</translation>
    </message>
</context>
<context>
    <name>retort::CodePopups</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>retort::CodeReuse</name>
    <message>
        <source>The query runs again, and its result becomes a data frame in Python. Its name:</source>
        <translation>Die Abfrage läuft erneut, und ihr Ergebnis wird zu einem DataFrame in Python. Sein Name:</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>retort::CodeRunner</name>
    <message>
        <source>Only Python can be checked against the allow-list, so only Python runs while it is on.</source>
        <translation>Nur Python lässt sich anhand der Positivliste prüfen, daher läuft nur Python, solange sie aktiv ist.</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>Nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>Not run: the sandbox had just ended.</source>
        <translation>Nicht ausgeführt: Die Sandbox war gerade beendet worden.</translation>
    </message>
    <message>
        <source>Not run: the disk has no room for a version of %1, so a change could not be undone. The user must free some space, or allow such changes.</source>
        <translation>Nicht ausgeführt: Auf dem Datenträger ist kein Platz für eine Version von %1, daher ließe sich eine Änderung nicht rückgängig machen. Der Benutzer muss Speicherplatz freigeben oder solche Änderungen erlauben.</translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation>Nicht ausgeführt: vor dem Start gestoppt.</translation>
    </message>
</context>
<context>
    <name>retort::ColumnSummary</name>
    <message>
        <source>no summary</source>
        <translation>keine Übersicht</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>about %L1 distinct</source>
        <translation>ca. %L1 verschiedene</translation>
    </message>
    <message>
        <source>%L1 distinct</source>
        <translation>%L1 verschiedene</translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation>%L1 fehlend</translation>
    </message>
</context>
<context>
    <name>retort::CommandLine</name>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei.</translation>
    </message>
    <message>
        <source>--%1 does not go with this command. It is for: %2.</source>
        <translation>--%1 passt nicht zu diesem Befehl. Es gilt für: %2.</translation>
    </message>
    <message>
        <source>--validate does not go with --no-validate.</source>
        <translation>--validate ist nicht mit --no-validate kombinierbar.</translation>
    </message>
    <message>
        <source>--read-only takes a folder, and %1 is none.</source>
        <translation>--read-only erwartet einen Ordner, und %1 ist keiner.</translation>
    </message>
    <message>
        <source>--allow-file takes a file, and %1 is none.</source>
        <translation>--allow-file erwartet eine Datei, und %1 ist keine.</translation>
    </message>
    <message>
        <source>--effort is for model servers. The built-in model has no levels of effort.</source>
        <translation>--effort gilt für Modellserver. Das integrierte Modell hat keine Aufwandsstufen.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>See retort --help.</source>
        <translation>Siehe retort --help.</translation>
    </message>
    <message>
        <source>There are no profiles yet. Save one in the window&apos;s settings.</source>
        <translation>Es gibt noch keine Profile. Speichern Sie eines in den Einstellungen des Fensters.</translation>
    </message>
    <message>
        <source>There is no profile “%1”. The profiles are: %2.</source>
        <translation>Es gibt kein Profil „%1“. Die Profile sind: %2.</translation>
    </message>
    <message>
        <source>--connect names “%1” twice.</source>
        <translation>--connect nennt „%1“ zweimal.</translation>
    </message>
    <message>
        <source>--allow-write takes the name of a database that --connect gives.</source>
        <translation>--allow-write erwartet den Namen einer mit --connect angegebenen Datenbank.</translation>
    </message>
    <message>
        <source>The zip will hold these files of the chat:</source>
        <translation>Die Zip-Datei wird diese Dateien des Chats enthalten:</translation>
    </message>
    <message>
        <source>The report&apos;s title (default: the chat&apos;s)</source>
        <translation>Der Titel des Berichts (Standard: der des Chats)</translation>
    </message>
    <message>
        <source>End the report with its sources and its code</source>
        <translation>Den Bericht mit seinen Quellen und seinem Code abschließen</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or give --overwrite.</source>
        <translation>%1 existiert bereits. Wählen Sie einen anderen Namen oder geben Sie --overwrite an.</translation>
    </message>
    <message>
        <source>--title and --appendix are for a report: docx, pdf or html-report.</source>
        <translation>--title und --appendix gelten für einen Bericht: docx, pdf oder html-report.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Replace that file if it exists</source>
        <translation>Diese Datei ersetzen, falls sie existiert</translation>
    </message>
    <message>
        <source>The chat as ipynb, md, html, py or zip, or its report as docx, pdf or html-report (default: the ending of --out)</source>
        <translation>Der Chat als ipynb, md, html, py oder zip, oder sein Bericht als docx, pdf oder html-report (Standard: die Endung von --out)</translation>
    </message>
    <message>
        <source>Write a chat, or its report, to a file</source>
        <translation>Einen Chat oder seinen Bericht in eine Datei schreiben</translation>
    </message>
    <message>
        <source>A zip&apos;s script is first run in a sandbox, to which the other options apply.</source>
        <translation>Das Skript einer ZIP-Datei läuft zuerst in einer Sandbox, für die die übrigen Optionen gelten.</translation>
    </message>
    <message>
        <source>List the stored chats</source>
        <translation>Die gespeicherten Chats auflisten</translation>
    </message>
    <message>
        <source>Rescue what can be read of a damaged history</source>
        <translation>Aus einem beschädigten Verlauf retten, was lesbar ist</translation>
    </message>
    <message>
        <source>Report what works here, and how to mend the rest</source>
        <translation>Melden, was hier funktioniert und wie sich der Rest beheben lässt</translation>
    </message>
    <message>
        <source>It runs a test cell in each kind of sandbox, or only in --sandbox.</source>
        <translation>Führt in jeder Art von Sandbox eine Testzelle aus, oder nur in --sandbox.</translation>
    </message>
    <message>
        <source>Run each file as a cell, with no model</source>
        <translation>Jede Datei als Zelle ausführen, ohne Modell</translation>
    </message>
    <message>
        <source>A file&apos;s ending tells its language: %1.</source>
        <translation>Die Endung einer Datei bestimmt ihre Sprache: %1.</translation>
    </message>
    <message>
        <source>Of a notebook, each code cell is run in turn.</source>
        <translation>Bei einem Notebook werden die Codezellen der Reihe nach ausgeführt.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>List the commands, or show the options of one</source>
        <translation>Die Befehle auflisten oder die Optionen eines Befehls zeigen</translation>
    </message>
    <message>
        <source>Print the man page (man), or the completions for bash, zsh or fish</source>
        <translation>Die Manpage (man) oder die Vervollständigungen für bash, zsh oder fish ausgeben</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>The window takes the options of “retort run” too, except --yes and --json.</source>
        <translation>Das Fenster nimmt auch die Optionen von „retort run“ an, außer --yes und --json.</translation>
    </message>
    <message>
        <source>Describe a data file as the model will be told of it</source>
        <translation>Eine Datendatei so beschreiben, wie das Modell von ihr erfährt</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, a database&apos;s table or an archive&apos;s file</source>
        <translation>Ein Blatt einer Arbeitsmappe, eine Tabelle einer Datenbank oder eine Datei eines Archivs</translation>
    </message>
    <message>
        <source>From 1, where a sheet holds several</source>
        <translation>Ab 1, wenn ein Blatt mehrere enthält</translation>
    </message>
    <message>
        <source>Whether to read what looks like several tables as several</source>
        <translation>Ob als mehrere Tabellen gelesen wird, was nach mehreren aussieht</translation>
    </message>
    <message>
        <source>From 1; 0 for none</source>
        <translation>Ab 1; 0 für keine</translation>
    </message>
    <message>
        <source>Keep totals, notes, units or headers as rows; repeatable</source>
        <translation>totals, notes, units oder headers als Zeilen behalten; wiederholbar</translation>
    </message>
    <message>
        <source>Leave out such rows also without proof; repeatable</source>
        <translation>Solche Zeilen auch ohne Nachweis weglassen; wiederholbar</translation>
    </message>
    <message>
        <source>text, integer, number, boolean, date or datetime; repeatable</source>
        <translation>text, integer, number, boolean, date oder datetime; wiederholbar</translation>
    </message>
    <message>
        <source>For dates that could be either</source>
        <translation>Für mehrdeutige Datumsangaben</translation>
    </message>
    <message>
        <source>For years of two digits</source>
        <translation>Für zweistellige Jahre</translation>
    </message>
    <message>
        <source>For times with different offsets</source>
        <translation>Für Zeiten mit verschiedenen UTC-Abweichungen</translation>
    </message>
    <message>
        <source>Whether a spreadsheet swapped day and month</source>
        <translation>Ob eine Tabellenkalkulation Tag und Monat vertauscht hat</translation>
    </message>
    <message>
        <source>A point or a comma</source>
        <translation>Ein Punkt oder ein Komma</translation>
    </message>
    <message>
        <source>Such as cp1252</source>
        <translation>Etwa cp1252</translation>
    </message>
    <message>
        <source>--decimal takes a point or a comma.</source>
        <translation>--decimal erwartet einen Punkt oder ein Komma.</translation>
    </message>
    <message>
        <source>--table takes a number from 1. For a table with a name, give --sheet.</source>
        <translation>--table erwartet eine Zahl ab 1. Geben Sie für eine Tabelle mit Namen --sheet an.</translation>
    </message>
    <message>
        <source>--header-row takes a row number from 1 to %1, or 0 for none.</source>
        <translation>--header-row erwartet eine Zeilennummer von 1 bis %1, oder 0 für keine.</translation>
    </message>
    <message>
        <source>Give either --keep %1 or --drop %1.</source>
        <translation>Geben Sie entweder --keep %1 oder --drop %1 an.</translation>
    </message>
    <message>
        <source>--type takes COLUMN=TYPE, with one of these types: %1.</source>
        <translation>--type erwartet SPALTE=TYP, mit einem dieser Typen: %1.</translation>
    </message>
    <message>
        <source>Run on this file in place of an input, as a new chat; repeatable</source>
        <translation>Mit dieser Datei statt einer Eingabe ausführen, als neuer Chat; wiederholbar</translation>
    </message>
    <message>
        <source>Run as a new chat that asks its databases afresh, as --attach does too</source>
        <translation>Als neuen Chat ausführen, der seine Datenbanken neu abfragt, wie auch bei --attach</translation>
    </message>
    <message>
        <source>Run on new data even if its columns do not fit</source>
        <translation>Mit neuen Daten ausführen, auch wenn ihre Spalten nicht passen</translation>
    </message>
    <message>
        <source>On new data, have the model write the answers anew</source>
        <translation>Bei neuen Daten die Antworten vom Modell neu schreiben lassen</translation>
    </message>
    <message>
        <source>As --answer, and then write the report: .docx, .pdf or .html</source>
        <translation>Wie --answer, und danach den Bericht schreiben: .docx, .pdf oder .html</translation>
    </message>
    <message>
        <source>Write that report with no model, and so with no answers</source>
        <translation>Diesen Bericht ohne Modell und damit ohne Antworten schreiben</translation>
    </message>
    <message>
        <source>Run the chat&apos;s code again, and compare; with --attach, on new data</source>
        <translation>Den Code des Chats erneut ausführen und vergleichen; bei --attach mit neuen Daten</translation>
    </message>
    <message>
        <source>Run the agent in the terminal</source>
        <translation>Den Agenten im Terminal ausführen</translation>
    </message>
    <message>
        <source>Run a team file</source>
        <translation>Eine Teamdatei ausführen</translation>
    </message>
    <message>
        <source>It asks before each run. With no terminal and no --yes, nothing runs.</source>
        <translation>Fragt vor jedem Lauf. Ohne Terminal und ohne --yes läuft nichts.</translation>
    </message>
    <message>
        <source>Default: PORT, else 8088</source>
        <translation>Standard: PORT, sonst 8088</translation>
    </message>
    <message>
        <source>Default: 127.0.0.1</source>
        <translation>Standard: 127.0.0.1</translation>
    </message>
    <message>
        <source>Ask for no token, where the platform authenticates</source>
        <translation>Kein Token verlangen, wenn die Plattform authentifiziert</translation>
    </message>
    <message>
        <source>At a time (default: 24)</source>
        <translation>Gleichzeitig (Standard: 24)</translation>
    </message>
    <message>
        <source>Until an unused sandbox ends (default: 600)</source>
        <translation>Bis eine ungenutzte Sandbox endet (Standard: 600)</translation>
    </message>
    <message>
        <source>Serve the agent over the Responses API</source>
        <translation>Den Agenten über die Responses-API bereitstellen</translation>
    </message>
    <message>
        <source>It runs code only with --yes, and then without review.</source>
        <translation>Führt Code nur mit --yes aus, und dann ohne Prüfung.</translation>
    </message>
    <message>
        <source>Download the local model without asking</source>
        <translation>Das lokale Modell ohne Rückfrage herunterladen</translation>
    </message>
    <message>
        <source>Leave out the renderer of interactive charts</source>
        <translation>Den Renderer für interaktive Diagramme auslassen</translation>
    </message>
    <message>
        <source>Leave out the writer of PDF reports</source>
        <translation>Den Generator für PDF-Berichte auslassen</translation>
    </message>
    <message>
        <source>Leave out the viewer of Word, PowerPoint and Excel files</source>
        <translation>Den Betrachter für Word-, PowerPoint- und Excel-Dateien auslassen</translation>
    </message>
    <message>
        <source>Leave out the drivers for database servers</source>
        <translation>Die Treiber für Datenbankserver auslassen</translation>
    </message>
    <message>
        <source>Install only Python and those drivers</source>
        <translation>Nur Python und diese Treiber installieren</translation>
    </message>
    <message>
        <source>The local model to get: a GGUF file or a hub name</source>
        <translation>Das zu holende lokale Modell: eine GGUF-Datei oder ein Hub-Name</translation>
    </message>
    <message>
        <source>Install Python, the PDF writer, the chart renderer and the local model</source>
        <translation>Python, den PDF-Generator, den Diagramm-Renderer und das lokale Modell installieren</translation>
    </message>
    <message>
        <source>The chat</source>
        <translation>Der Chat</translation>
    </message>
    <message>
        <source>Copy a file into the workspace; repeatable</source>
        <translation>Eine Datei in den Arbeitsordner kopieren; wiederholbar</translation>
    </message>
    <message>
        <source>The workspace (default: one for each chat)</source>
        <translation>Der Arbeitsordner (Standard: einer pro Chat)</translation>
    </message>
    <message>
        <source>Continue a stored chat</source>
        <translation>Einen gespeicherten Chat fortsetzen</translation>
    </message>
    <message>
        <source>With --chat: let the cells behind unsaved variables run again, even if they could have effects</source>
        <translation>Mit --chat: die Zellen hinter nicht gespeicherten Variablen erneut ausführen, auch wenn sie Nebenwirkungen haben könnten</translation>
    </message>
    <message>
        <source>Attach to this cloud sandbox</source>
        <translation>Mit dieser Cloud-Sandbox verbinden</translation>
    </message>
    <message>
        <source>Approve every run</source>
        <translation>Jeden Lauf genehmigen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Print one JSON event on each line</source>
        <translation>Pro Zeile ein JSON-Ereignis ausgeben</translation>
    </message>
    <message>
        <source>The sandbox</source>
        <translation>Die Sandbox</translation>
    </message>
    <message>
        <source>local, docker (or Podman), e2b, or host, which is unconfined</source>
        <translation>local, docker (oder Podman), e2b oder host, das nicht isoliert ist</translation>
    </message>
    <message>
        <source>The container&apos;s image, or E2B&apos;s template</source>
        <translation>Das Image des Containers oder die E2B-Vorlage</translation>
    </message>
    <message>
        <source>Copy the workspace into a container instead of mounting it</source>
        <translation>Den Arbeitsordner in einen Container kopieren, statt ihn einzuhängen</translation>
    </message>
    <message>
        <source>The interpreter or virtual environment, for local and host</source>
        <translation>Der Interpreter oder die virtuelle Umgebung, für local und host</translation>
    </message>
    <message>
        <source>For each run (default: 120)</source>
        <translation>Pro Lauf (Standard: 120)</translation>
    </message>
    <message>
        <source>For the sandbox (default: half of this computer&apos;s)</source>
        <translation>Für die Sandbox (Standard: die Hälfte des Arbeitsspeichers dieses Computers)</translation>
    </message>
    <message>
        <source>What code may do</source>
        <translation>Was Code darf</translation>
    </message>
    <message>
        <source>Let code reach it; repeatable</source>
        <translation>Code darf ihn erreichen; wiederholbar</translation>
    </message>
    <message>
        <source>Let code read this folder; repeatable</source>
        <translation>Code darf diesen Ordner lesen; wiederholbar</translation>
    </message>
    <message>
        <source>Let code read this credential file; repeatable</source>
        <translation>Code darf diese Datei mit Zugangsdaten lesen; wiederholbar</translation>
    </message>
    <message>
        <source>Let code call the tools of these MCP servers</source>
        <translation>Code darf die Werkzeuge dieser MCP-Server aufrufen</translation>
    </message>
    <message>
        <source>Let code query this database, or one from the settings; repeatable</source>
        <translation>Code darf diese Datenbank oder eine aus den Einstellungen abfragen; wiederholbar</translation>
    </message>
    <message>
        <source>Ask about statements that write to it, instead of refusing them; repeatable</source>
        <translation>Bei SQL-Anweisungen, die in sie schreiben, nachfragen, statt sie abzulehnen; wiederholbar</translation>
    </message>
    <message>
        <source>Let code change files for whose versions the disk has no room</source>
        <translation>Code darf Dateien ändern, für deren Versionen auf dem Datenträger kein Platz ist</translation>
    </message>
    <message>
        <source>Check Python against the allow-list first (the default for host)</source>
        <translation>Python zuerst anhand der Positivliste prüfen (Standard bei host)</translation>
    </message>
    <message>
        <source>Do not check Python against the allow-list, even for host</source>
        <translation>Python nicht anhand der Positivliste prüfen, auch nicht bei host</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>A model profile from the settings</source>
        <translation>Ein Modellprofil aus den Einstellungen</translation>
    </message>
    <message>
        <source>openai (any Chat Completions server), responses, anthropic, azure or local</source>
        <translation>openai (jeder Chat-Completions-Server), responses, anthropic, azure oder local</translation>
    </message>
    <message>
        <source>The model server</source>
        <translation>Der Modellserver</translation>
    </message>
    <message>
        <source>The model; for local, a GGUF file or a hub name</source>
        <translation>Das Modell; bei local eine GGUF-Datei oder ein Hub-Name</translation>
    </message>
    <message>
        <source>Of reasoning: default, none, minimal, low, medium, high, xhigh or max</source>
        <translation>Denkaufwand: default, none, minimal, low, medium, high, xhigh oder max</translation>
    </message>
    <message>
        <source>For an Anthropic key that reaches several workspaces</source>
        <translation>Für einen Anthropic-Schlüssel, der mehrere Workspaces erreicht</translation>
    </message>
    <message>
        <source>How the model proposes code</source>
        <translation>Wie das Modell Code vorschlägt</translation>
    </message>
    <message>
        <source>Model requests for each message (default: 25)</source>
        <translation>Modellanfragen pro Nachricht (Standard: 25)</translation>
    </message>
    <message>
        <source>The context window to fit into</source>
        <translation>Das einzuhaltende Kontextfenster</translation>
    </message>
    <message>
        <source>Send only the last N messages instead of a summary</source>
        <translation>Nur die letzten N Nachrichten statt einer Zusammenfassung senden</translation>
    </message>
    <message>
        <source>Stop when the chat has used so many</source>
        <translation>Stoppen, wenn der Chat so viele verbraucht hat</translation>
    </message>
    <message>
        <source>Tell the model only names and types of data, and output only if you agree</source>
        <translation>Dem Modell nur Namen und Typen der Daten mitteilen, Ausgaben nur mit Ihrer Zustimmung</translation>
    </message>
    <message>
        <source>A team, such as coder-reviewer or planner-coder-reviewer</source>
        <translation>Ein Team, etwa coder-reviewer oder planner-coder-reviewer</translation>
    </message>
    <message>
        <source>Read the team file as AutoGen&apos;s, whatever it says</source>
        <translation>Die Teamdatei als AutoGen-Datei lesen, egal was sie angibt</translation>
    </message>
    <message>
        <source>Every command</source>
        <translation>Jeder Befehl</translation>
    </message>
    <message>
        <source>Read keys and other variables for models, E2B and serve from it</source>
        <translation>Daraus Schlüssel und andere Variablen für Modelle, E2B und serve lesen</translation>
    </message>
    <message>
        <source>Show the command&apos;s options</source>
        <translation>Die Optionen des Befehls zeigen</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Allow the hosts that the chat reached before</source>
        <translation>Die Hosts erlauben, die der Chat zuvor erreicht hat</translation>
    </message>
    <message>
        <source>Take back the undo</source>
        <translation>Das Rückgängigmachen zurücknehmen</translation>
    </message>
    <message>
        <source>Undo what can be undone, if not all can</source>
        <translation>Rückgängig machen, was möglich ist, falls nicht alles geht</translation>
    </message>
    <message>
        <source>Also undo changes that may have been yours, made while the code ran</source>
        <translation>Auch Änderungen rückgängig machen, die während des Laufs entstanden und von Ihnen stammen könnten</translation>
    </message>
    <message>
        <source>Take back the chat&apos;s last run that changed files or variables</source>
        <translation>Den letzten Lauf des Chats zurücknehmen, der Dateien oder Variablen geändert hat</translation>
    </message>
    <message>
        <source>Open the window, with the files attached to a new chat</source>
        <translation>Das Fenster öffnen, mit den Dateien als Anhang eines neuen Chats</translation>
    </message>
    <message>
        <source>Chat %1 is deleted.</source>
        <translation>Chat %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Delete a chat and its files</source>
        <translation>Einen Chat und seine Dateien löschen</translation>
    </message>
    <message>
        <source>A folder of yours that it worked in stays as it is.</source>
        <translation>Hat er in einem Ihrer Ordner gearbeitet, bleibt dieser unverändert.</translation>
    </message>
    <message>
        <source>Also print the long parts that a request repeats</source>
        <translation>Auch die langen Teile ausgeben, die eine Anfrage wiederholt</translation>
    </message>
    <message>
        <source>Show what the chat has sent to models, hosts, tools and databases</source>
        <translation>Anzeigen, was der Chat an Modelle, Hosts, Werkzeuge und Datenbanken gesendet hat</translation>
    </message>
    <message>
        <source>Give the model the file with this hash; repeatable</source>
        <translation>Dem Modell die Datei mit diesem Hash geben; wiederholbar</translation>
    </message>
    <message>
        <source>Do not give the model that file; repeatable</source>
        <translation>Dem Modell diese Datei nicht geben; wiederholbar</translation>
    </message>
    <message>
        <source>Review a project&apos;s AGENTS.md and skills</source>
        <translation>AGENTS.md und Skills eines Projekts prüfen</translation>
    </message>
    <message>
        <source>It shows each file that is new or has changed, and asks whether the model may be given it. --yes of other commands approves none.</source>
        <translation>Zeigt jede neue oder geänderte Datei und fragt, ob das Modell sie erhalten darf. Das --yes anderer Befehle genehmigt keine davon.</translation>
    </message>
</context>
<context>
    <name>retort::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Befehlspalette</translation>
    </message>
    <message>
        <source>Type a command, or words from a chat</source>
        <translation>Befehl oder Wörter aus einem Chat eingeben</translation>
    </message>
    <message>
        <source>Command or chat</source>
        <translation>Befehl oder Chat</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation>Zum Chat</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>retort::Composer</name>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Lokales Modell</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stopp (Esc)</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Attach a folder</source>
        <translation>Ordner anhängen</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Enter queues your next message. Esc stops.</source>
        <translation>Die Eingabetaste reiht Ihre nächste Nachricht ein. Esc stoppt.</translation>
    </message>
    <message>
        <source>Ask about your data, drop files here, or name one with @</source>
        <translation>Fragen Sie zu Ihren Daten, legen Sie Dateien hier ab oder nennen Sie eine mit @</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Attach a folder with the files in it</source>
        <translation>Einen Ordner samt Dateien anhängen</translation>
    </message>
    <message>
        <source>Change this chat&apos;s model</source>
        <translation>Modell dieses Chats ändern</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionCheck</name>
    <message>
        <source>Opened as %1. Retort never writes to the file.</source>
        <translation>Als %1 geöffnet. Retort schreibt nie in die Datei.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Mit %1 verbunden.</translation>
    </message>
    <message>
        <source>The connection is not encrypted.</source>
        <translation>Die Verbindung ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>The connection is encrypted, but the certificate was not checked.</source>
        <translation>Die Verbindung ist verschlüsselt, aber das Zertifikat wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>The connection is encrypted.</source>
        <translation>Die Verbindung ist verschlüsselt.</translation>
    </message>
    <message>
        <source>The server does not tell whether this user could change data.</source>
        <translation>Der Server gibt nicht an, ob dieser Benutzer Daten ändern könnte.</translation>
    </message>
    <message>
        <source>This user could change data. Retort only reads unless you allow writing, but a user who may only read is safer.</source>
        <translation>Dieser Benutzer könnte Daten ändern. Retort liest nur, solange Sie das Schreiben nicht erlauben, doch ein Benutzer mit reinen Leserechten ist sicherer.</translation>
    </message>
    <message>
        <source>This user can only read.</source>
        <translation>Dieser Benutzer kann nur lesen.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionDialog</name>
    <message>
        <source>Add a database</source>
        <translation>Datenbank hinzufügen</translation>
    </message>
    <message>
        <source>Edit a database</source>
        <translation>Datenbank bearbeiten</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stored. Leave this empty to keep it</source>
        <translation>Gespeichert. Zum Beibehalten leer lassen</translation>
    </message>
    <message>
        <source>Kept in this computer&apos;s keychain</source>
        <translation>Wird im Schlüsselbund dieses Computers gespeichert</translation>
    </message>
    <message>
        <source>Others on the network can read the password and the data.</source>
        <translation>Andere im Netzwerk können das Passwort und die Daten mitlesen.</translation>
    </message>
    <message>
        <source>Someone who poses as the server can get the password and the data.</source>
        <translation>Wer sich als der Server ausgibt, kann an das Passwort und die Daten gelangen.</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionForm</name>
    <message>
        <source>Verified TLS, unless the server is on this computer</source>
        <translation>Geprüftes TLS, außer der Server ist auf diesem Computer</translation>
    </message>
    <message>
        <source>Verified TLS, always</source>
        <translation>Geprüftes TLS, immer</translation>
    </message>
    <message>
        <source>TLS without checking the certificate</source>
        <translation>TLS ohne Prüfung des Zertifikats</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Paste one to fill in the rest, such as postgresql://ann@db.example.com/shop</source>
        <translation>Eine URL einfügen, um den Rest auszufüllen, etwa postgresql://ann@db.example.com/shop</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Only if this computer does not trust the server&apos;s yet</source>
        <translation>Nur wenn dieser Computer dem des Servers noch nicht vertraut</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Verschlüsselung</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA-Zertifikat</translation>
    </message>
    <message>
        <source>Choose a certificate</source>
        <translation>Zertifikat wählen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choose a database file</source>
        <translation>Datenbankdatei wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose a file for the connection</source>
        <translation>Datei für die Verbindung auswählen</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
</context>
<context>
    <name>retort::Connector</name>
    <message>
        <source>It did not answer in time</source>
        <translation>Keine rechtzeitige Antwort</translation>
    </message>
    <message>
        <source>The name leads to %1, which is not a public address. Use and allow that address instead.</source>
        <translation>Der Name führt zu %1, und das ist keine öffentliche Adresse. Verwenden und erlauben Sie stattdessen diese Adresse.</translation>
    </message>
    <message>
        <source>The name was not found. Check its spelling and the connection.</source>
        <translation>Der Name wurde nicht gefunden. Prüfen Sie die Schreibweise und die Verbindung.</translation>
    </message>
    <message>
        <source>%1. Check the address and that the server is up.</source>
        <translation>%1. Prüfen Sie die Adresse und ob der Server läuft.</translation>
    </message>
    <message>
        <source>%1. Check the system&apos;s proxy, %2.</source>
        <translation>%1. Prüfen Sie den Proxy des Systems, %2.</translation>
    </message>
</context>
<context>
    <name>retort::ConnectorQueue</name>
    <message>
        <source>The server did not confirm that, and may still be running it.</source>
        <translation>Der Server hat das nicht bestätigt und führt sie möglicherweise noch aus.</translation>
    </message>
    <message>
        <source>It may have changed data all the same: check before you run it again.</source>
        <translation>Sie kann trotzdem Daten geändert haben: Prüfen Sie das, bevor Sie sie erneut ausführen.</translation>
    </message>
</context>
<context>
    <name>retort::ConnectorSandbox</name>
    <message>
        <source>Database connections do not work on Windows, which has no built-in sandbox to keep their passwords from code. Attach a SQLite or DuckDB file, or a table that you exported as CSV or Parquet, and query it with SQL. To reach a server, use Retort on Linux or macOS.</source>
        <translation>Datenbankverbindungen funktionieren unter Windows nicht, da dort keine eingebaute Sandbox ihre Passwörter vor Code schützt. Hängen Sie eine SQLite- oder DuckDB-Datei oder eine als CSV oder Parquet exportierte Tabelle an und fragen Sie sie mit SQL ab. Um einen Server zu erreichen, verwenden Sie Retort unter Linux oder macOS.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Its path has a link, which Retort does not follow. Name the file itself.</source>
        <translation>Ihr Pfad enthält einen Link, dem Retort nicht folgt. Geben Sie die Datei selbst an.</translation>
    </message>
</context>
<context>
    <name>retort::ConsoleTab</name>
    <message>
        <source>This is from a part of the run that is not shown above: %1</source>
        <translation>Dies stammt aus einem Teil des Laufs, der oben nicht angezeigt wird: %1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>Keine Ausgabe.</translation>
    </message>
    <message>
        <source>What code prints appears here.</source>
        <translation>Hier erscheint, was Code ausgibt.</translation>
    </message>
    <message>
        <source>The middle of this output is left out.</source>
        <translation>Die Mitte dieser Ausgabe ist ausgelassen.</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Protokoll speichern…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>retort::ConsoleView</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>retort::Container</name>
    <message>
        <source>It printed something unexpected: %1</source>
        <translation>Unerwartete Ausgabe: %1</translation>
    </message>
</context>
<context>
    <name>retort::ContainerSandbox</name>
    <message>
        <source>&quot;%1&quot; is not the name of an image. Give one such as python:3.13, or none for the default.</source>
        <translation>„%1“ ist kein Name eines Images. Geben Sie einen wie python:3.13 an, oder keinen für den Standard.</translation>
    </message>
    <message>
        <source>%1 does not work. Run &quot;%2 info&quot; in a terminal to see why.
%3</source>
        <translation>%1 funktioniert nicht. Führen Sie „%2 info“ in einem Terminal aus, um den Grund zu sehen.
%3</translation>
    </message>
    <message>
        <source>Downloading the image %1</source>
        <translation>Das Image %1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>The image could not be built, because the temporary folder cannot be written to. Free some space.</source>
        <translation>Das Image konnte nicht erstellt werden, weil der temporäre Ordner nicht beschreibbar ist. Geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>Building the sandbox&apos;s image, which is needed only once</source>
        <translation>Das Image der Sandbox wird erstellt; das ist nur einmal nötig</translation>
    </message>
    <message>
        <source>The image %1 could not be built. Check that %2 can reach the internet and has free space, or name an image that has Python.
%3
%4</source>
        <translation>Das Image %1 konnte nicht erstellt werden. Prüfen Sie, ob %2 das Internet erreicht und freien Speicherplatz hat, oder geben Sie ein Image mit Python an.
%3
%4</translation>
    </message>
    <message>
        <source>The image %1 could not be downloaded. Check its name, the network, and whether it needs a login.
%2</source>
        <translation>Das Image %1 konnte nicht heruntergeladen werden. Prüfen Sie den Namen, das Netzwerk und ob eine Anmeldung nötig ist.
%2</translation>
    </message>
    <message>
        <source>The container was killed: it ran out of its %1 MiB of memory, or was stopped from outside.</source>
        <translation>Der Container wurde zwangsweise beendet: Seine %1 MiB Arbeitsspeicher waren erschöpft, oder er wurde von außen gestoppt.</translation>
    </message>
    <message>
        <source>The container ended unexpectedly. Check that %1 is still running. %2</source>
        <translation>Der Container wurde unerwartet beendet. Prüfen Sie, ob %1 noch läuft. %2</translation>
    </message>
    <message>
        <source>%1 could not start a container of %2. Try it in a terminal, or choose another image.
%3</source>
        <translation>%1 konnte keinen Container aus %2 starten. Versuchen Sie es in einem Terminal oder wählen Sie ein anderes Image.
%3</translation>
    </message>
    <message>
        <source>Python did not start in the image %1. Choose an image with Python 3.11 or later on its PATH, which any user may run.
%2</source>
        <translation>Python ist im Image %1 nicht gestartet. Wählen Sie ein Image mit Python 3.11 oder neuer im PATH, das jeder Benutzer ausführen darf.
%2</translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation>Docker oder Podman</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Retort&apos;s own, built on first use</source>
        <translation>Das von Retort, erstellt bei der ersten Verwendung</translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2.</source>
        <translation>Dieses Image kann %1 nicht ausführen. Wählen Sie eines mit %2.</translation>
    </message>
</context>
<context>
    <name>retort::CorrectionBar</name>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>Punkt: 1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>Komma: 1,5</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Westlich</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>Westlich (Mac)</translation>
    </message>
    <message>
        <source>Western (DOS)</source>
        <translation>Westlich (DOS)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch (vereinfacht)</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch (traditionell)</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>Tabellennummer</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Blätter</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>0 for a table with no header</source>
        <translation>0 für eine Tabelle ohne Kopfzeile</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsfolge</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
</context>
<context>
    <name>retort::CrashJournal</name>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation>Retort wurde während dieses Laufs geschlossen. Er wurde nicht wiederholt.</translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation>Retort wurde geschlossen, bevor dieser Beitrag fertig war.</translation>
    </message>
</context>
<context>
    <name>retort::CredentialList</name>
    <message>
        <source>Credential files that code may read</source>
        <translation>Dateien mit Zugangsdaten, die Code lesen darf</translation>
    </message>
    <message>
        <source>Code sees only the ticked files. Their values are still masked in its output.</source>
        <translation>Code sieht nur die angehakten Dateien. Ihre Werte werden in seiner Ausgabe trotzdem unkenntlich gemacht.</translation>
    </message>
</context>
<context>
    <name>retort::Credentials</name>
    <message>
        <source>These credential files are hidden from code until they are allowed: %1.</source>
        <translation>Diese Dateien mit Zugangsdaten bleiben vor Code verborgen, bis sie erlaubt werden: %1.</translation>
    </message>
    <message>
        <source>Unconfined code cannot be kept from these credential files: %1. Their values are masked in its output.</source>
        <translation>Nicht isolierter Code lässt sich von diesen Dateien mit Zugangsdaten nicht fernhalten: %1. Die Werte darin werden in seiner Ausgabe unkenntlich gemacht.</translation>
    </message>
    <message>
        <source>%1 is too large to search whole, so code may see credential files deep inside it.</source>
        <translation>%1 ist zu groß, um ganz durchsucht zu werden. Code könnte daher tief darin liegende Dateien mit Zugangsdaten sehen.</translation>
    </message>
</context>
<context>
    <name>retort::DataGrid</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>This version of the file was not kept.</source>
        <translation>Diese Version der Datei wurde nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>Tabellennummer</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabelle %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Only the first rows</source>
        <translation>Nur die ersten Zeilen</translation>
    </message>
    <message>
        <source>First rows; reading the rest… %L1%</source>
        <translation>Erste Zeilen; der Rest wird gelesen… %L1 %</translation>
    </message>
    <message>
        <source>Sorting and filtering…</source>
        <translation>Wird sortiert und gefiltert…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation>%L1 von %L2 Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of totals or notes left out</source>
        <translation>
            <numerusform>%Ln Zeile mit Summen oder Anmerkungen ausgelassen</numerusform>
            <numerusform>%Ln Zeilen mit Summen oder Anmerkungen ausgelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) not calculated</source>
        <translation>
            <numerusform>%Ln Formel nicht berechnet</numerusform>
            <numerusform>%Ln Formeln nicht berechnet</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy with column names</source>
        <translation>Mit Spaltennamen kopieren</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Spalte auswählen</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Original order</source>
        <translation>Ursprüngliche Reihenfolge</translation>
    </message>
    <message>
        <source>Filter this column…</source>
        <translation>Diese Spalte filtern…</translation>
    </message>
    <message>
        <source>Only rows with this value</source>
        <translation>Nur Zeilen mit diesem Wert</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>%Ln Zelle kopiert</numerusform>
            <numerusform>%Ln Zellen kopiert</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::DataReader</name>
    <message>
        <source>%1 needs more memory than the sandbox has. Raise the memory limit.</source>
        <translation>%1 braucht mehr Arbeitsspeicher, als die Sandbox hat. Erhöhen Sie das Arbeitsspeicherlimit.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>%1 is not in a format that Retort reads, such as CSV, a workbook, JSON, Parquet, a database or a statistics file.</source>
        <translation>%1 hat kein Format, das Retort liest, wie CSV, Arbeitsmappe, JSON, Parquet, Datenbank oder Statistikdatei.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password.</source>
        <translation>%1 ist verschlüsselt. Speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than a real data file would, so it was not read.</source>
        <translation>%1 wird entpackt weit größer als eine echte Datendatei und wurde daher nicht gelesen.</translation>
    </message>
    <message>
        <source>%1 holds archives within archives. Unpack it first.</source>
        <translation>%1 enthält Archive in Archiven. Entpacken Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>The disk has no room to unpack %1.</source>
        <translation>Auf dem Datenträger ist kein Platz, um %1 zu entpacken.</translation>
    </message>
    <message>
        <source>%1 is not a Word, PowerPoint, Excel or PDF file, whatever its name says.</source>
        <translation>%1 ist trotz des Namens keine Word-, PowerPoint-, Excel- oder PDF-Datei.</translation>
    </message>
    <message>
        <source>The document viewer cannot draw %1 on this kind of processor.</source>
        <translation>Der Dokumentbetrachter kann %1 auf diesem Prozessortyp nicht darstellen.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheets.</source>
        <translation>%1 ist keine Arbeitsmappe und hat daher keine Blätter.</translation>
    </message>
    <message>
        <source>%1 states its own columns and types, which cannot be corrected.</source>
        <translation>%1 legt Spalten und Typen selbst fest; sie lassen sich nicht korrigieren.</translation>
    </message>
    <message>
        <source>%1 is too large to read as one JSON document. Save it as JSON Lines.</source>
        <translation>%1 ist zu groß, um als ein JSON-Dokument gelesen zu werden. Speichern Sie die Datei als JSON Lines.</translation>
    </message>
    <message>
        <source>Reading %1 needs the Python package %2. Run &quot;retort setup&quot;.</source>
        <translation>Zum Lesen von %1 wird das Python-Paket %2 benötigt. Führen Sie „retort setup“ aus.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or download it again. (%2)</source>
        <translation>%1 ist beschädigt oder unvollständig. Speichern Sie die Datei erneut oder laden Sie sie erneut herunter. (%2)</translation>
    </message>
    <message>
        <source>%1 is too large: it holds more than %2 MiB.</source>
        <translation>%1 ist zu groß: Der Inhalt übersteigt %2 MiB.</translation>
    </message>
    <message>
        <source>%1 has a quotation mark in row %2 that is never closed. Mend that row.</source>
        <translation>%1 enthält in Zeile %2 ein Anführungszeichen, das nie geschlossen wird. Korrigieren Sie diese Zeile.</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not a JSON record. Mend or remove it.</source>
        <translation>Zeile %2 von %1 ist kein JSON-Datensatz. Korrigieren oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>%1 has no such sheet or table. It has: %2</source>
        <translation>%1 hat kein solches Blatt und keine solche Tabelle. Vorhanden: %2</translation>
    </message>
    <message>
        <source>The sheet &quot;%2&quot; of %1 is empty.</source>
        <translation>Das Blatt „%2“ von %1 ist leer.</translation>
    </message>
    <message>
        <source>There is no such table. %1 has %2.</source>
        <translation>Diese Tabelle gibt es nicht. %1 hat %2.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Retort does not read.</source>
        <translation>%1 hat das Format %2, das Retort nicht liest.</translation>
    </message>
    <message>
        <source>Row %2 of %1 does not line up with the columns above it.</source>
        <translation>Zeile %2 von %1 passt nicht zu den Spalten darüber.</translation>
    </message>
    <message>
        <source>%1 cannot be read as &quot;%2&quot;, which is not an encoding.</source>
        <translation>%1 kann nicht als „%2“ gelesen werden, denn das ist keine Kodierung.</translation>
    </message>
    <message>
        <source>%1 is not all in the encoding %2. Choose another, or save it as UTF-8.</source>
        <translation>%1 ist nicht durchgehend in %2 kodiert. Wählen Sie eine andere Kodierung oder speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;.</source>
        <translation>%1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>Row %2 of %1 is empty or too far down to be the header.</source>
        <translation>Zeile %2 von %1 ist leer oder liegt zu weit unten, um die Kopfzeile zu sein.</translation>
    </message>
    <message>
        <source>%1 could not be written. %2</source>
        <translation>%1 konnte nicht geschrieben werden. %2</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns.</source>
        <translation>%1 hat mehr als %2 Spalten.</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>%1 konnte nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>%1 cannot be shown: Retort reads files only on this computer, and this chat&apos;s sandbox is in the cloud. Code can still use the file.</source>
        <translation>%1 kann nicht angezeigt werden: Retort liest Dateien nur auf diesem Computer, und die Sandbox dieses Chats ist in der Cloud. Code kann die Datei trotzdem verwenden.</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2.</source>
        <translation>%1 konnte nicht geöffnet werden: %2.</translation>
    </message>
</context>
<context>
    <name>retort::DataTab</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
</context>
<context>
    <name>retort::DataView</name>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Show sample rows</source>
        <translation>Beispielzeilen anzeigen</translation>
    </message>
    <message>
        <source>Query in Scratch</source>
        <translation>Im Notizblock abfragen</translation>
    </message>
    <message>
        <source>Search tables and columns</source>
        <translation>Tabellen und Spalten durchsuchen</translation>
    </message>
    <message>
        <source>Back to the tables</source>
        <translation>Zurück zu den Tabellen</translation>
    </message>
    <message>
        <source>Give this chat a database to browse its tables here.</source>
        <translation>Geben Sie diesem Chat eine Datenbank, um hier ihre Tabellen anzusehen.</translation>
    </message>
    <message>
        <source>Choose a database</source>
        <translation>Datenbank wählen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>Die Tabelle hat keine Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>A sample of %n row(s)</source>
        <translation>
            <numerusform>Eine Stichprobe von %n Zeile</numerusform>
            <numerusform>Eine Stichprobe von %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseButton</name>
    <message>
        <source>%1 (%2): may write, and asks each time</source>
        <translation>%1 (%2): darf schreiben und fragt jedes Mal</translation>
    </message>
    <message>
        <source>%1 (%2): read-only</source>
        <translation>%1 (%2): schreibgeschützt</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>%1 · may write</source>
        <translation>%1 · darf schreiben</translation>
    </message>
    <message>
        <source>Let this chat query a database</source>
        <translation>Diesen Chat eine Datenbank abfragen lassen</translation>
    </message>
    <message>
        <source>Browse the tables</source>
        <translation>Tabellen ansehen</translation>
    </message>
    <message>
        <source>Add a database…</source>
        <translation>Datenbank hinzufügen…</translation>
    </message>
    <message>
        <source>Manage databases…</source>
        <translation>Datenbanken verwalten…</translation>
    </message>
    <message>
        <source>Use %1 in this chat</source>
        <translation>%1 in diesem Chat nutzen</translation>
    </message>
    <message>
        <source>Allow writing to %1…</source>
        <translation>Schreiben in %1 erlauben…</translation>
    </message>
    <message>
        <source>Let this chat write to %1?</source>
        <translation>Diesem Chat erlauben, in %1 zu schreiben?</translation>
    </message>
    <message>
        <source>You will be shown each statement that writes, and asked before it is sent. Undo cannot take back what it changes.</source>
        <translation>Jede schreibende SQL-Anweisung wird Ihnen gezeigt, und vor dem Senden werden Sie gefragt. Was sie ändert, lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Allow writing</source>
        <translation>Schreiben erlauben</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseConnection</name>
    <message>
        <source>A URL must not hold a password, since other programs can see it. Put it in %1, or set the connection up in the settings.</source>
        <translation>Eine URL darf kein Passwort enthalten, da andere Programme es sehen können. Legen Sie es in %1 ab oder richten Sie die Verbindung in den Einstellungen ein.</translation>
    </message>
    <message>
        <source>The URL of %1 is malformed. Write it as %2://USER@HOST:PORT/DATABASE.</source>
        <translation>Die URL von %1 ist fehlerhaft. Schreiben Sie sie als %2://BENUTZER@HOST:PORT/DATENBANK.</translation>
    </message>
    <message>
        <source>The URL of %1 has an option that Retort does not know. There are tls=verified, tls=unverified, tls=off and ca=FILE.</source>
        <translation>Die URL von %1 enthält eine Option, die Retort nicht kennt. Es gibt tls=verified, tls=unverified, tls=off und ca=DATEI.</translation>
    </message>
    <message>
        <source>A connection&apos;s name begins with a letter, and has up to 40 letters, digits, _ and -, such as “sales”.</source>
        <translation>Der Name einer Verbindung beginnt mit einem Buchstaben und hat bis zu 40 Buchstaben, Ziffern, _ und -, etwa „sales“.</translation>
    </message>
    <message>
        <source>The URL of %1 must begin with one of %2.</source>
        <translation>Die URL von %1 muss mit einem hiervon beginnen: %2.</translation>
    </message>
    <message>
        <source>Write a connection as NAME=URL, such as sales=postgresql://ann@db.example.com/shop.</source>
        <translation>Schreiben Sie eine Verbindung als NAME=URL, etwa sales=postgresql://ann@db.example.com/shop.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>%1 is of a kind of database that Retort does not know.</source>
        <translation>%1 ist eine Art von Datenbank, die Retort nicht kennt.</translation>
    </message>
    <message>
        <source>%1 needs the full path of its file.</source>
        <translation>%1 braucht den vollständigen Pfad der Datei.</translation>
    </message>
    <message>
        <source>%1 needs its server&apos;s name or address, such as db.example.com, without a port.</source>
        <translation>%1 braucht den Namen oder die Adresse des Servers, etwa db.example.com, ohne Port.</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseConnector</name>
    <message>
        <source>Downloading the database drivers…</source>
        <translation>Die Datenbanktreiber werden heruntergeladen…</translation>
    </message>
    <message>
        <source>The database drivers could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>Die Datenbanktreiber konnten nicht installiert werden. Prüfen Sie die Verbindung, den freien Speicherplatz und den Index von pip.</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseService</name>
    <message>
        <source>Only the user can allow writing: in the database&apos;s menu under the message box, or with --allow-write.</source>
        <translation>Nur der Benutzer kann das Schreiben erlauben: im Menü der Datenbank unter dem Nachrichtenfeld oder mit --allow-write.</translation>
    </message>
    <message>
        <source>One run may send %L1 queries, with %2 MiB of text. Ask for more in each.</source>
        <translation>Ein Lauf darf %L1 Abfragen mit %2 MiB Text senden. Fragen Sie mit jeder mehr auf einmal ab.</translation>
    </message>
    <message>
        <source>A database can be queried only while a cell runs.</source>
        <translation>Eine Datenbank kann nur abgefragt werden, während eine Zelle läuft.</translation>
    </message>
    <message>
        <source>No database is asked while code is run again, and the first run has no stored result of this query with these parameters.</source>
        <translation>Beim erneuten Ausführen von Code wird keine Datenbank abgefragt, und vom ersten Lauf ist kein Ergebnis dieser Abfrage mit diesen Parametern gespeichert.</translation>
    </message>
    <message>
        <source>The stored result of this query is gone.</source>
        <translation>Das gespeicherte Ergebnis dieser Abfrage ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>The connection was changed, so the statement was not sent.</source>
        <translation>Die Verbindung wurde geändert, daher wurde die SQL-Anweisung nicht gesendet.</translation>
    </message>
    <message>
        <source>The results of one run may take %L1 MiB. Aggregate in the database.</source>
        <translation>Die Ergebnisse eines Laufs dürfen %L1 MiB belegen. Aggregieren Sie in der Datenbank.</translation>
    </message>
    <message>
        <source>The result could not be stored: %1</source>
        <translation>Das Ergebnis konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>This statement would write, and the chat may only read %1. Nothing was changed.</source>
        <translation>Diese SQL-Anweisung würde schreiben, doch der Chat darf %1 nur lesen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The user declined to write to %1. Nothing was changed.</source>
        <translation>Der Benutzer hat das Schreiben in %1 abgelehnt. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>A statement that writes needs the user&apos;s yes, and nobody is there to ask. Nothing was changed.</source>
        <translation>Eine schreibende SQL-Anweisung braucht die Zustimmung des Benutzers, doch niemand kann gefragt werden. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The query was stopped.</source>
        <translation>Die Abfrage wurde gestoppt.</translation>
    </message>
    <message>
        <source>The stored result could not be read: %1</source>
        <translation>Das gespeicherte Ergebnis konnte nicht gelesen werden: %1</translation>
    </message>
</context>
<context>
    <name>retort::DatabasesPage</name>
    <message>
        <source>Databases</source>
        <translation>Datenbanken</translation>
    </message>
    <message>
        <source>No databases yet</source>
        <translation>Noch keine Datenbanken</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>A chat can query only the databases that you give it. Its code and the model never see a password. Changes here take effect at once.</source>
        <translation>Ein Chat kann nur die Datenbanken abfragen, die Sie ihm geben. Sein Code und das Modell sehen nie ein Passwort. Änderungen hier gelten sofort.</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>In diesem Chat nutzen</translation>
    </message>
    <message>
        <source>Use %1 in this chat</source>
        <translation>%1 in diesem Chat nutzen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>No chat can query it any more. The database itself and the results that chats have stay as they are.</source>
        <translation>Kein Chat kann sie dann mehr abfragen. Die Datenbank selbst und die Ergebnisse in den Chats bleiben unverändert.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>retort::DesktopNotifier</name>
    <message>
        <source>Go to chat</source>
        <translation>Zum Chat</translation>
    </message>
</context>
<context>
    <name>retort::DiffView</name>
    <message>
        <source>new file</source>
        <translation>neue Datei</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>Änderungen an Dateien</translation>
    </message>
</context>
<context>
    <name>retort::Doctor</name>
    <message>
        <source>A test cell ran, confined.</source>
        <translation>Eine Testzelle lief isoliert.</translation>
    </message>
    <message>
        <source>A test cell ran, unconfined.</source>
        <translation>Eine Testzelle lief, aber nicht isoliert.</translation>
    </message>
    <message>
        <source>The engine answers, but the image is not there yet. “retort doctor --sandbox docker” gets it.</source>
        <translation>Die Engine antwortet, aber das Image fehlt noch. „retort doctor --sandbox docker“ holt es.</translation>
    </message>
    <message>
        <source>Missing: %1. Install them in this Python, or run “retort setup”.</source>
        <translation>Es fehlen: %1. Installieren Sie sie in diesem Python oder führen Sie „retort setup“ aus.</translation>
    </message>
    <message>
        <source>A test page was drawn, confined.</source>
        <translation>Eine Testseite wurde isoliert gezeichnet.</translation>
    </message>
    <message>
        <source>The drivers for database servers are installed.</source>
        <translation>Die Treiber für Datenbankserver sind installiert.</translation>
    </message>
    <message>
        <source>Not there yet. “retort setup --drivers” gets them for database servers.</source>
        <translation>Noch nicht vorhanden. „retort setup --drivers“ holt sie für Datenbankserver.</translation>
    </message>
    <message>
        <source>Measuring the model&apos;s speed…</source>
        <translation>Die Geschwindigkeit des Modells wird gemessen…</translation>
    </message>
    <message>
        <source>Not there yet. “retort setup” gets it for the built-in model.</source>
        <translation>Noch nicht vorhanden. „retort setup“ holt es für das integrierte Modell.</translation>
    </message>
    <message>
        <source>None yet. Set a key such as OPENAI_API_KEY, or run with --provider local.</source>
        <translation>Noch keines. Setzen Sie einen Schlüssel wie OPENAI_API_KEY oder starten Sie mit --provider local.</translation>
    </message>
    <message>
        <source>Not downloaded. Run with --provider local.</source>
        <translation>Nicht heruntergeladen. Starten Sie mit --provider local.</translation>
    </message>
    <message>
        <source>%1 at %2 (no request was sent)</source>
        <translation>%1 unter %2 (keine Anfrage gesendet)</translation>
    </message>
</context>
<context>
    <name>retort::DownloadPanel</name>
    <message>
        <source>Download progress</source>
        <translation>Downloadfortschritt</translation>
    </message>
    <message>
        <source>This model is on your computer, ready to use.</source>
        <translation>Dieses Modell liegt einsatzbereit auf Ihrem Computer.</translation>
    </message>
    <message>
        <source>Get the model…</source>
        <translation>Modell holen…</translation>
    </message>
    <message>
        <source>Get the fastest way to run it…</source>
        <translation>Schnellste Laufzeitumgebung holen…</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Resume the download (%1 left)</source>
        <translation>Download fortsetzen (noch %1)</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Datei wird geprüft…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Asking for the size…</source>
        <translation>Größe wird abgefragt…</translation>
    </message>
    <message>
        <source>Starting the download…</source>
        <translation>Download wird gestartet…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>retort::DraftFiles</name>
    <message>
        <source>Could not attach %1: %2</source>
        <translation>%1 konnte nicht angehängt werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::DriverPanel</name>
    <message>
        <source>Cancel the download</source>
        <translation>Download abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Database servers need drivers (%1 MB, once for all kinds).</source>
        <translation>Datenbankserver brauchen Treiber (%1 MB, einmalig für alle Arten).</translation>
    </message>
    <message>
        <source>Install the drivers</source>
        <translation>Treiber installieren</translation>
    </message>
</context>
<context>
    <name>retort::E2bApi</name>
    <message>
        <source>E2B needs an API key. Enter one in the settings, or set E2B_API_KEY.</source>
        <translation>E2B braucht einen API-Schlüssel. Tragen Sie ihn in den Einstellungen ein oder setzen Sie E2B_API_KEY.</translation>
    </message>
    <message>
        <source>The E2B API key has spaces or unusual characters. Copy it again from E2B&apos;s dashboard.</source>
        <translation>Der E2B-API-Schlüssel enthält Leerzeichen oder ungewöhnliche Zeichen. Kopieren Sie ihn erneut aus dem E2B-Dashboard.</translation>
    </message>
    <message>
        <source>E2B_API_URL, E2B_SANDBOX_URL or E2B_DOMAIN does not give a web address. Correct or unset it.</source>
        <translation>E2B_API_URL, E2B_SANDBOX_URL oder E2B_DOMAIN ergibt keine Webadresse. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>That is not the id of an E2B sandbox, which is a run of letters and digits.</source>
        <translation>Das ist keine ID einer E2B-Sandbox; diese besteht aus Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>E2B has no template “%1” for this key (%2). Choose another template.</source>
        <translation>E2B hat für diesen Schlüssel keine Vorlage „%1“ (%2). Wählen Sie eine andere Vorlage.</translation>
    </message>
    <message>
        <source>E2B_API_URL names this computer, but nothing says where its sandboxes are. Set E2B_SANDBOX_URL.</source>
        <translation>E2B_API_URL nennt diesen Computer, aber es ist nicht angegeben, wo die Sandboxes sind. Setzen Sie E2B_SANDBOX_URL.</translation>
    </message>
    <message>
        <source>E2B could not be reached at %1: %2. Check the connection, then try again.</source>
        <translation>E2B war unter %1 nicht erreichbar: %2. Prüfen Sie die Verbindung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 does not answer as E2B does. Check E2B_API_URL and E2B_DOMAIN.</source>
        <translation>%1 antwortet nicht wie E2B. Prüfen Sie E2B_API_URL und E2B_DOMAIN.</translation>
    </message>
    <message>
        <source>%1 answers with a redirect, which a key never follows. Set E2B_API_URL to the final address.</source>
        <translation>%1 antwortet mit einer Weiterleitung, der ein Schlüssel nie folgt. Setzen Sie E2B_API_URL auf die endgültige Adresse.</translation>
    </message>
    <message>
        <source>E2B did not accept the API key. Enter a valid one in the settings, or correct E2B_API_KEY.</source>
        <translation>E2B hat den API-Schlüssel nicht akzeptiert. Tragen Sie in den Einstellungen einen gültigen ein oder korrigieren Sie E2B_API_KEY.</translation>
    </message>
    <message>
        <source>The E2B account is at its limit (%1). Wait a moment, or kill sandboxes that are no longer needed.</source>
        <translation>Das E2B-Konto hat sein Limit erreicht (%1). Warten Sie kurz oder beenden Sie nicht mehr benötigte Sandboxes.</translation>
    </message>
    <message>
        <source>E2B is having trouble (%1). Try again in a moment.</source>
        <translation>Bei E2B gibt es eine Störung (%1). Versuchen Sie es gleich erneut.</translation>
    </message>
    <message>
        <source>E2B refused the request (%1). Check the template, the sandbox id and the account.</source>
        <translation>E2B hat die Anfrage abgelehnt (%1). Prüfen Sie die Vorlage, die Sandbox-ID und das Konto.</translation>
    </message>
</context>
<context>
    <name>retort::E2bProcess</name>
    <message>
        <source>the answer made no sense</source>
        <translation>die Antwort war unverständlich</translation>
    </message>
    <message>
        <source>the stream was cut</source>
        <translation>der Datenstrom ist abgerissen</translation>
    </message>
    <message>
        <source>it takes no more input</source>
        <translation>es werden keine Eingaben mehr angenommen</translation>
    </message>
</context>
<context>
    <name>retort::E2bSandbox</name>
    <message>
        <source>Python did not start in the E2B sandbox in time. Try again.</source>
        <translation>Python ist in der E2B-Sandbox nicht rechtzeitig gestartet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Connecting to the E2B sandbox…</source>
        <translation>Verbindung zur E2B-Sandbox wird hergestellt…</translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed, so a new one replaces it. The workspace is copied again; variables and installed packages are gone.</source>
        <translation>Die E2B-Sandbox %1 ist abgelaufen oder wurde beendet und wird durch eine neue ersetzt. Der Arbeitsordner wird erneut kopiert; Variablen und installierte Pakete sind verloren.</translation>
    </message>
    <message>
        <source>Creating an E2B sandbox…</source>
        <translation>E2B-Sandbox wird erstellt…</translation>
    </message>
    <message>
        <source>The connection to the E2B sandbox failed: %1. Check the network, then try again.</source>
        <translation>Die Verbindung zur E2B-Sandbox ist fehlgeschlagen: %1. Prüfen Sie das Netzwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The supervisor in the E2B sandbox ended, as it does when another chat attaches to that sandbox. %1</source>
        <translation>Der Supervisor in der E2B-Sandbox wurde beendet, wie es geschieht, wenn sich ein anderer Chat mit ihr verbindet. %1</translation>
    </message>
    <message>
        <source>Python did not start in the E2B sandbox. Choose a template with python3, version 3.11 or later. %1</source>
        <translation>Python ist in der E2B-Sandbox nicht gestartet. Wählen Sie eine Vorlage mit python3 in Version 3.11 oder neuer. %1</translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed. The next run gets a new one.</source>
        <translation>Die E2B-Sandbox %1 ist abgelaufen oder wurde beendet. Der nächste Lauf erhält eine neue.</translation>
    </message>
    <message>
        <source>The code and the workspace&apos;s files are sent to E2B.</source>
        <translation>Der Code und die Dateien des Arbeitsordners werden an E2B gesendet.</translation>
    </message>
    <message>
        <source>The time limit holds, but memory, cores, processes and disk are limited only by the size of the E2B template. Code may be able to become root there.</source>
        <translation>Das Zeitlimit gilt, aber Arbeitsspeicher, Kerne, Prozesse und Speicherplatz sind nur durch die Größe der E2B-Vorlage begrenzt. Code kann dort möglicherweise root werden.</translation>
    </message>
    <message>
        <source>This sandbox was made elsewhere and may have internet, which code can use without asking.</source>
        <translation>Diese Sandbox wurde anderswo erstellt und hat vielleicht Internetzugang, den Code ohne Rückfrage nutzen kann.</translation>
    </message>
    <message>
        <source>This sandbox has no access token, so anyone who knows its id can use it.</source>
        <translation>Diese Sandbox hat kein Zugriffstoken, daher kann jeder sie nutzen, der ihre ID kennt.</translation>
    </message>
    <message>
        <source>Read-only folders are not copied to E2B, so code cannot see them.</source>
        <translation>Schreibgeschützte Ordner werden nicht zu E2B kopiert, daher sieht Code sie nicht.</translation>
    </message>
    <message>
        <source>Packages kept for all chats are not copied to E2B.</source>
        <translation>Für alle Chats behaltene Pakete werden nicht zu E2B kopiert.</translation>
    </message>
    <message>
        <source>the size of the E2B template</source>
        <translation>die Größe der E2B-Vorlage</translation>
    </message>
    <message>
        <source>E2B cloud</source>
        <translation>E2B-Cloud</translation>
    </message>
    <message>
        <source>A template; E2B&apos;s code interpreter by default</source>
        <translation>Eine Vorlage; Standard ist der Code-Interpreter von E2B</translation>
    </message>
    <message>
        <source>The chat&apos;s files are uploaded to E2B, which charges for the time.</source>
        <translation>Die Dateien des Chats werden zu E2B hochgeladen, das die Zeit in Rechnung stellt.</translation>
    </message>
    <message>
        <source>This E2B template cannot run %1. Choose one that has %2.</source>
        <translation>Diese E2B-Vorlage kann %1 nicht ausführen. Wählen Sie eine mit %2.</translation>
    </message>
</context>
<context>
    <name>retort::EditPlanner</name>
    <message>
        <source>An edit may change at most %1 files.</source>
        <translation>Eine Bearbeitung darf höchstens %1 Dateien ändern.</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>Sie ändert nichts.</translation>
    </message>
    <message>
        <source>%1 cannot be edited: %2.</source>
        <translation>%1 kann nicht bearbeitet werden: %2.</translation>
    </message>
    <message>
        <source>There is no file %1. To make it, leave the SEARCH part empty.</source>
        <translation>Es gibt keine Datei %1. Um sie anzulegen, lassen Sie den SEARCH-Teil leer.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Change it with code.</source>
        <translation>%1 ist keine Textdatei. Ändern Sie sie mit Code.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
</context>
<context>
    <name>retort::EditReader</name>
    <message>
        <source>Before a block there must be the file&apos;s path, alone on one line.</source>
        <translation>Vor einem Block muss der Pfad der Datei allein in einer Zeile stehen.</translation>
    </message>
    <message>
        <source>An edit may have at most %1 blocks.</source>
        <translation>Eine Bearbeitung darf höchstens %1 Blöcke haben.</translation>
    </message>
    <message>
        <source>This one has no block.</source>
        <translation>Diese hat keinen Block.</translation>
    </message>
    <message>
        <source>There is text after the last block.</source>
        <translation>Nach dem letzten Block steht Text.</translation>
    </message>
    <message>
        <source>An edit is written so:</source>
        <translation>Eine Bearbeitung wird so geschrieben:</translation>
    </message>
    <message>
        <source>A block for %1 has more than one dividing line. If the text itself has such a line, make all three marks of that block longer.</source>
        <translation>Ein Block für %1 hat mehr als eine Trennlinie. Enthält der Text selbst eine solche Zeile, verlängern Sie alle drei Markierungen dieses Blocks.</translation>
    </message>
    <message>
        <source>A block for %1 lacks its dividing or its closing line.</source>
        <translation>Einem Block für %1 fehlt die Trennlinie oder die Schlusszeile.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the working folder. Give a relative one, such as src/a.py.</source>
        <translation>„%1“ ist kein Pfad innerhalb des Arbeitsordners. Geben Sie einen relativen an, etwa src/a.py.</translation>
    </message>
    <message>
        <source>%1 is Git&apos;s own, and cannot be edited.</source>
        <translation>%1 gehört Git und kann nicht bearbeitet werden.</translation>
    </message>
    <message>
        <source>%1 is a credential file, and cannot be edited. Tell the user what to change.</source>
        <translation>%1 ist eine Datei mit Zugangsdaten und kann nicht bearbeitet werden. Sagen Sie dem Benutzer, was zu ändern ist.</translation>
    </message>
    <message>
        <source>Other programs may run %1 by themselves, outside the sandbox.</source>
        <translation>Andere Programme könnten %1 von sich aus ausführen, außerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>%1 gives instructions to models, in later chats too.</source>
        <translation>%1 gibt Modellen Anweisungen, auch in späteren Chats.</translation>
    </message>
</context>
<context>
    <name>retort::EditReview</name>
    <message>
        <source>This edit was not applied.</source>
        <translation>Diese Bearbeitung wurde nicht angewendet.</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>Wird mit den Dateien verglichen…</translation>
    </message>
    <message>
        <source>The changes are not shown yet. Look at them, and then apply them.</source>
        <translation>Die Änderungen werden noch nicht angezeigt. Sehen Sie sie an und wenden Sie sie dann an.</translation>
    </message>
    <message>
        <source>No file was changed. %1</source>
        <translation>Keine Datei wurde geändert. %1</translation>
    </message>
    <message>
        <source>%1 changed after the edit was shown for review. Read it again, and propose the edit anew.</source>
        <translation>%1 wurde geändert, nachdem die Bearbeitung zur Prüfung angezeigt wurde. Lesen Sie die Datei erneut und schlagen Sie die Bearbeitung neu vor.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>No version of %1 could be kept, so the edit could not be undone.</source>
        <translation>Von %1 konnte keine Version aufbewahrt werden, daher ließe sich die Bearbeitung nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>retort::EditedText</name>
    <message>
        <source>The editor takes files of up to %1 MiB.</source>
        <translation>Der Editor öffnet Dateien bis %1 MiB.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Es ist keine Textdatei.</translation>
    </message>
    <message>
        <source>It is not in Unicode, so “%1” cannot be written in it</source>
        <translation>Die Datei ist nicht in Unicode, daher lässt sich „%1“ nicht darin schreiben</translation>
    </message>
</context>
<context>
    <name>retort::EditorHeading</name>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>New Scratch tab</source>
        <translation>Neuer Notizblock-Tab</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Im Notizblock öffnen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>retort::EditorPane</name>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Hide the editor</source>
        <translation>Editor ausblenden</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Alle ausführen</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>Änderungen anzeigen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) waiting to run</source>
        <translation>
            <numerusform>%n Zelle wartet auf die Ausführung</numerusform>
            <numerusform>%n Zellen warten auf die Ausführung</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>retort::EmptyChat</name>
    <message>
        <source>Drop in a file and ask a question, or try one of these.
You decide what code runs.</source>
        <translation>Legen Sie eine Datei ab und stellen Sie eine Frage, oder probieren Sie ein Beispiel.
Sie entscheiden, welcher Code läuft.</translation>
    </message>
    <message>
        <source>What shall we work out?</source>
        <translation>Was wollen wir herausfinden?</translation>
    </message>
    <message>
        <source>Chart the revenue of each region, month by month. Which grows fastest?</source>
        <translation>Zeige den Umsatz jeder Region Monat für Monat als Diagramm. Welche wächst am schnellsten?</translation>
    </message>
    <message>
        <source>a tidy table</source>
        <translation>eine saubere Tabelle</translation>
    </message>
    <message>
        <source>Clean up this export, tell me what was wrong with it, and total the orders by product.</source>
        <translation>Bereinige diesen Export, nenne mir seine Fehler und summiere die Bestellungen nach Produkt.</translation>
    </message>
    <message>
        <source>title rows, decimal commas, gaps and a duplicate</source>
        <translation>Titelzeilen, Dezimalkommas, Lücken und ein Duplikat</translation>
    </message>
    <message>
        <source>How do temperature and rain affect bike rentals? Fit a model and plot it.</source>
        <translation>Wie wirken sich Temperatur und Regen auf den Fahrradverleih aus? Passe ein Modell an und stelle es grafisch dar.</translation>
    </message>
    <message>
        <source>four months of made-up days</source>
        <translation>vier Monate erfundener Tageswerte</translation>
    </message>
    <message>
        <source>Give me an overview of this project and its data.</source>
        <translation>Gib mir einen Überblick über dieses Projekt und seine Daten.</translation>
    </message>
    <message>
        <source>Or type @ in your message to name a file</source>
        <translation>Oder tippen Sie @ in Ihrer Nachricht, um eine Datei zu nennen</translation>
    </message>
    <message>
        <source>Show its files</source>
        <translation>Seine Dateien anzeigen</translation>
    </message>
    <message>
        <source>New chat outside the project</source>
        <translation>Neuer Chat außerhalb des Projekts</translation>
    </message>
    <message>
        <source>Start a chat in %1</source>
        <translation>Chat in %1 beginnen</translation>
    </message>
    <message>
        <source>Open a folder as a project…</source>
        <translation>Ordner als Projekt öffnen…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>This chat works in %1.
Code that you run can read, change and delete the files there.</source>
        <translation>Dieser Chat arbeitet in %1.
Code, den Sie ausführen, kann die Dateien dort lesen, ändern und löschen.</translation>
    </message>
</context>
<context>
    <name>retort::Engine</name>
    <message>
        <source>Cannot create %1. Set RETORT_HOME to a folder that you can write.</source>
        <translation>%1 kann nicht erstellt werden. Setzen Sie RETORT_HOME auf einen Ordner, in den Sie schreiben können.</translation>
    </message>
</context>
<context>
    <name>retort::EnvParser</name>
    <message>
        <source>Write it as NAME=value.</source>
        <translation>Schreiben Sie es als NAME=Wert.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file of NAME=value lines.</source>
        <translation>%1 ist ein Ordner. Geben Sie eine Datei mit Zeilen der Form NAME=Wert an.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KiB allowed.</source>
        <translation>%1 ist größer als die erlaubten %2 KiB.</translation>
    </message>
    <message>
        <source>%1 is not text. Name a file of NAME=value lines.</source>
        <translation>%1 ist kein Text. Geben Sie eine Datei mit Zeilen der Form NAME=Wert an.</translation>
    </message>
    <message>
        <source>Text follows the closing quote.</source>
        <translation>Auf das schließende Anführungszeichen folgt Text.</translation>
    </message>
    <message>
        <source>The quote is never closed.</source>
        <translation>Das Anführungszeichen wird nie geschlossen.</translation>
    </message>
</context>
<context>
    <name>retort::ExecCommand</name>
    <message>
        <source>Cannot tell the language of %1 from its ending. Use one of: %2.</source>
        <translation>Die Sprache von %1 ist an der Endung nicht erkennbar. Verwenden Sie eine von: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is longer than the %L2 characters that a cell may have.</source>
        <translation>%1 ist länger als die %L2 Zeichen, die eine Zelle haben darf.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 ist kein UTF-8-Text. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Name the files to run: retort exec FILE...</source>
        <translation>Geben Sie die auszuführenden Dateien an: retort exec DATEI...</translation>
    </message>
</context>
<context>
    <name>retort::FaultWords</name>
    <message>
        <source>%1 needs the database drivers, which are not installed. Install them in the settings, or run “retort setup --drivers”.</source>
        <translation>%1 braucht die Datenbanktreiber, die nicht installiert sind. Installieren Sie sie in den Einstellungen oder führen Sie „retort setup --drivers“ aus.</translation>
    </message>
    <message>
        <source>The driver for %1 could not be loaded (%3). Run “retort setup”, with --drivers for a server.</source>
        <translation>Der Treiber für %1 konnte nicht geladen werden (%3). Führen Sie „retort setup“ aus, für einen Server mit --drivers.</translation>
    </message>
    <message>
        <source>%1 could not be reached at %2: %3. Check the address, that the server is up, and any VPN that it needs.</source>
        <translation>%1 war unter %2 nicht erreichbar: %3. Prüfen Sie die Adresse, ob der Server läuft, und ein eventuell nötiges VPN.</translation>
    </message>
    <message>
        <source>%1 did not answer at %2 within %3 s. Check the address, the kind of database, and any VPN that it needs.</source>
        <translation>%1 hat unter %2 nicht innerhalb von %3 s geantwortet. Prüfen Sie die Adresse, die Art der Datenbank und ein eventuell nötiges VPN.</translation>
    </message>
    <message>
        <source>%1 answered at %2, but opened no session. Check the port, the database&apos;s name and the TLS setting. It said: %3</source>
        <translation>%1 hat unter %2 geantwortet, aber keine Sitzung geöffnet. Prüfen Sie den Port, den Namen der Datenbank und die TLS-Einstellung. Meldung: %3</translation>
    </message>
    <message>
        <source>The file of %1, %2, could not be opened: %3</source>
        <translation>Die Datei von %1, %2, konnte nicht geöffnet werden: %3</translation>
    </message>
    <message>
        <source>The file of %1 changed while it was read. Try again.</source>
        <translation>Die Datei von %1 wurde während des Lesens geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No certificates to trust were found for %1. Name a file with its authority&apos;s certificate (ca=FILE in a URL).</source>
        <translation>Für %1 wurden keine vertrauenswürdigen Zertifikate gefunden. Geben Sie eine Datei mit dem Zertifikat der Zertifizierungsstelle an (ca=DATEI in einer URL).</translation>
    </message>
    <message>
        <source>The certificate of %1 at %2 is not trusted, so no password was sent. Use the host name that is on it, and name its authority&apos;s certificate file (ca=FILE in a URL). The reason: %3</source>
        <translation>Das Zertifikat von %1 unter %2 ist nicht vertrauenswürdig, daher wurde kein Passwort gesendet. Verwenden Sie den darin genannten Hostnamen und geben Sie die Zertifikatsdatei seiner Zertifizierungsstelle an (ca=DATEI in einer URL). Grund: %3</translation>
    </message>
    <message>
        <source>%1 at %2 does not offer TLS, so no password was sent. On a network that you trust, switch TLS off (tls=off in a URL). The reason: %3</source>
        <translation>%1 unter %2 bietet kein TLS an, daher wurde kein Passwort gesendet. Schalten Sie TLS in einem Netzwerk, dem Sie vertrauen, aus (tls=off in einer URL). Grund: %3</translation>
    </message>
    <message>
        <source>%1 at %2 turned away a connection without TLS. Switch TLS on (tls=verified in a URL). It said: %3</source>
        <translation>%1 unter %2 hat eine Verbindung ohne TLS abgewiesen. Schalten Sie TLS ein (tls=verified in einer URL). Meldung: %3</translation>
    </message>
    <message>
        <source>%1 refused the login. Check the user and the password. It said: %3</source>
        <translation>%1 hat die Anmeldung abgelehnt. Prüfen Sie den Benutzer und das Passwort. Meldung: %3</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the answer was complete: %3</source>
        <translation>Die Verbindung zu %1 ist abgerissen, bevor die Antwort vollständig war: %3</translation>
    </message>
    <message>
        <source>There is no statement to run.</source>
        <translation>Es gibt keine SQL-Anweisung zum Ausführen.</translation>
    </message>
    <message>
        <source>%1 takes one statement at a time. Send each by itself.</source>
        <translation>%1 nimmt nur eine SQL-Anweisung auf einmal an. Senden Sie jede einzeln.</translation>
    </message>
    <message>
        <source>%1 has no table called %3.</source>
        <translation>%1 hat keine Tabelle namens %3.</translation>
    </message>
    <message>
        <source>A column has a value that no Arrow type holds (%3). Cast it to text in the query.</source>
        <translation>Eine Spalte enthält einen Wert, den kein Arrow-Typ aufnehmen kann (%3). Wandeln Sie sie in der Abfrage in Text um.</translation>
    </message>
    <message>
        <source>%1 is read-only, so this %3 statement was refused. Nothing was changed.</source>
        <translation>%1 ist schreibgeschützt, daher wurde diese %3-Anweisung abgelehnt. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%1 is read-only, so this statement was refused for its %3. Nothing was changed. If that is a column&apos;s name, quote it.</source>
        <translation>%1 ist schreibgeschützt, daher wurde diese SQL-Anweisung wegen %3 abgelehnt. Nichts wurde geändert. Ist das ein Spaltenname, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 is read-only, so this statement was refused: %3</source>
        <translation>%1 ist schreibgeschützt, daher wurde diese SQL-Anweisung abgelehnt: %3</translation>
    </message>
    <message>
        <source>The result has more than %3 rows, which is the limit, so none were kept. Filter or aggregate in the query.</source>
        <translation>Das Ergebnis übersteigt das Limit von %3 Zeilen, daher wurde keine behalten. Filtern oder aggregieren Sie in der Abfrage.</translation>
    </message>
    <message>
        <source>The result has more than %3, which is the limit, so no rows were kept. Select fewer columns, or filter or aggregate in the query.</source>
        <translation>Das Ergebnis übersteigt das Limit von %3, daher wurden keine Zeilen behalten. Wählen Sie weniger Spalten, oder filtern oder aggregieren Sie in der Abfrage.</translation>
    </message>
    <message>
        <source>The connector for %1 crashed or ran out of memory. Ask for fewer rows.</source>
        <translation>Der Konnektor für %1 ist abgestürzt oder hatte zu wenig Arbeitsspeicher. Fragen Sie weniger Zeilen ab.</translation>
    </message>
    <message>
        <source>The statement took more than %3 s, so it was stopped.</source>
        <translation>Die SQL-Anweisung dauerte länger als %3 s und wurde daher gestoppt.</translation>
    </message>
    <message>
        <source>The statement was stopped.</source>
        <translation>Die SQL-Anweisung wurde gestoppt.</translation>
    </message>
    <message>
        <source>The connector for %1 could not run: %3</source>
        <translation>Der Konnektor für %1 konnte nicht ausgeführt werden: %3</translation>
    </message>
</context>
<context>
    <name>retort::Fetch</name>
    <message>
        <source>the answer is too long</source>
        <translation>die Antwort ist zu lang</translation>
    </message>
    <message>
        <source>no answer came in time</source>
        <translation>es kam keine rechtzeitige Antwort</translation>
    </message>
</context>
<context>
    <name>retort::FileActions</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>Choose where to save the files</source>
        <translation>Speicherort für die Dateien auswählen</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>„%1“ speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Retort does not open this file.</source>
        <translation>Retort öffnet diese Datei nicht.</translation>
    </message>
    <message>
        <source>Open %1 in its own program?</source>
        <translation>%1 im zugehörigen Programm öffnen?</translation>
    </message>
    <message>
        <source>Retort found no macros or embedded programs in it, and nothing that loads other files. The program runs outside the sandbox, and gets a read-only copy that lasts until you quit Retort.</source>
        <translation>Retort hat darin keine Makros oder eingebetteten Programme gefunden und nichts, was andere Dateien lädt. Das Programm läuft außerhalb der Sandbox und erhält eine schreibgeschützte Kopie, die bestehen bleibt, bis Sie Retort beenden.</translation>
    </message>
    <message>
        <source>No program could be started for %1.</source>
        <translation>Für %1 konnte kein Programm gestartet werden.</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Bild kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Open %1 in your browser?</source>
        <translation>%1 im Browser öffnen?</translation>
    </message>
    <message>
        <source>Its scripts will run there, outside the sandbox. The browser is told to keep the page from your files and from the network. Allow the network only if the page needs it, since it could then send its data anywhere.</source>
        <translation>Die Skripte der Seite laufen dort außerhalb der Sandbox. Der Browser wird angewiesen, die Seite von Ihren Dateien und vom Netzwerk fernzuhalten. Erlauben Sie das Netzwerk nur, wenn die Seite es braucht, denn sie könnte ihre Daten dann überallhin senden.</translation>
    </message>
    <message>
        <source>Let this page use the network</source>
        <translation>Dieser Seite das Netzwerk erlauben</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Es konnte kein Browser gestartet werden.</translation>
    </message>
    <message>
        <source>No file manager could be started. The folder is %1</source>
        <translation>Es konnte kein Dateimanager gestartet werden. Der Ordner ist %1</translation>
    </message>
</context>
<context>
    <name>retort::FileDownload</name>
    <message>
        <source>The download needs %1 more on the disk of %2, which has %3 free. Free some space, then try again.</source>
        <translation>Der Download braucht noch %1 auf dem Datenträger von %2, auf dem %3 frei sind. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This file is already being downloaded. Wait for that to end, or stop it.</source>
        <translation>Diese Datei wird bereits heruntergeladen. Warten Sie, bis der Download endet, oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>In %1 kann nicht geschrieben werden. Prüfen Sie die Berechtigungen und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check its permissions.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie die Berechtigungen.</translation>
    </message>
    <message>
        <source>The server sent something other than the file. Check the network, then try again.</source>
        <translation>Der Server hat etwas anderes als die Datei gesendet. Prüfen Sie das Netzwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server could not resume the download. Try again to start from the beginning.</source>
        <translation>Der Server konnte den Download nicht fortsetzen. Versuchen Sie es erneut, um von vorn zu beginnen.</translation>
    </message>
    <message>
        <source>The server refused the download (status %1). If a model has terms to accept, download it in a browser and choose the file.</source>
        <translation>Der Server hat den Download abgelehnt (Status %1). Müssen Sie für ein Modell Bedingungen akzeptieren, laden Sie es im Browser herunter und wählen Sie die Datei.</translation>
    </message>
    <message>
        <source>The server answered the download with status %1. Try again in a while.</source>
        <translation>Der Server hat auf die Downloadanfrage mit Status %1 geantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Could not download the file: %1. Check the network, then try again.</source>
        <translation>Die Datei konnte nicht heruntergeladen werden: %1. Prüfen Sie das Netzwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server sent more than it announced, so the download was discarded. Try again.</source>
        <translation>Der Server hat mehr gesendet als angekündigt, daher wurde der Download verworfen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The download&apos;s checksum is not the published one, so the file was discarded. Try again.</source>
        <translation>Die Prüfsumme des Downloads entspricht nicht der veröffentlichten, daher wurde die Datei verworfen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, then try again; the download resumes.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Geben Sie Speicherplatz frei und versuchen Sie es erneut; der Download wird fortgesetzt.</translation>
    </message>
    <message>
        <source>The download broke off at %1 of %2. Check the network, then try again; it resumes there.</source>
        <translation>Der Download brach bei %1 von %2 ab. Prüfen Sie das Netzwerk und versuchen Sie es erneut; er wird dort fortgesetzt.</translation>
    </message>
    <message>
        <source>Cannot create %1. Check the folder&apos;s permissions, then try again.</source>
        <translation>%1 kann nicht erstellt werden. Prüfen Sie die Berechtigungen des Ordners und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>retort::FileEffects</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is no record of the files at the end of this run, so it cannot be undone.</source>
        <translation>Der Stand der Dateien am Ende dieses Laufs wurde nicht aufgezeichnet, daher lässt er sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>retort::FilePreview</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a checked copy in the program that you use for such files</source>
        <translation>Eine geprüfte Kopie in dem Programm öffnen, das Sie für solche Dateien nutzen</translation>
    </message>
    <message>
        <source>This is a Jupyter notebook.</source>
        <translation>Dies ist ein Jupyter-Notebook.</translation>
    </message>
    <message>
        <source>Open as cells</source>
        <translation>Als Zellen öffnen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>There is no preview for this kind of file, and Retort does not open it in another program. You can save it or drag it out.</source>
        <translation>Für diese Art von Datei gibt es keine Vorschau, und Retort öffnet sie nicht in einem anderen Programm. Sie können sie speichern oder herausziehen.</translation>
    </message>
    <message>
        <source>A spreadsheet would run some cells as formulas.</source>
        <translation>Eine Tabellenkalkulation würde einige Zellen als Formeln ausführen.</translation>
    </message>
    <message>
        <source>Save them as text…</source>
        <translation>Als Text speichern…</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Angezeigt</translation>
    </message>
    <message>
        <source>first %1 of %2</source>
        <translation>erste %1 von %2</translation>
    </message>
    <message>
        <source>deleted; its last version</source>
        <translation>gelöscht; letzte Version</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>Text kopiert</translation>
    </message>
</context>
<context>
    <name>retort::FileSheet</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>Text von %1</translation>
    </message>
    <message>
        <source>Save the file (%1)</source>
        <translation>Datei speichern (%1)</translation>
    </message>
    <message>
        <source>The file can no longer be read. %1</source>
        <translation>Die Datei kann nicht mehr gelesen werden. %1</translation>
    </message>
    <message>
        <source>The file cannot be opened. %1</source>
        <translation>Die Datei kann nicht geöffnet werden. %1</translation>
    </message>
    <message>
        <source>The file has changed on disk since you began to edit it.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert, seit Sie mit dem Bearbeiten begonnen haben.</translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation>Diese Version laden</translation>
    </message>
    <message>
        <source>Not saved: %1. Your text stays here.</source>
        <translation>Nicht gespeichert: %1. Ihr Text bleibt hier erhalten.</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>%1 überschreiben?</translation>
    </message>
    <message>
        <source>It has been changed or deleted on disk since you began to edit it. Your text takes its place.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert oder gelöscht, seit Sie mit dem Bearbeiten begonnen haben. Ihr Text tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
</context>
<context>
    <name>retort::FileViews</name>
    <message>
        <source>Of %1 image files, the last %2 are not shown here. They are in the workspace.</source>
        <translation>Von %1 Bilddateien werden die letzten %2 hier nicht angezeigt. Sie liegen im Arbeitsordner.</translation>
    </message>
    <message>
        <source>This output could not be stored.</source>
        <translation>Diese Ausgabe konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>retort::FileWarnings</name>
    <message>
        <source>No version of these is kept, so what code does to them cannot be undone: %1.</source>
        <translation>Hiervon wird keine Version aufbewahrt, daher lässt sich nicht rückgängig machen, was Code damit tut: %1.</translation>
    </message>
    <message>
        <source>The disk has no room for a version of these, so code can read them but not change them: %1.</source>
        <translation>Auf dem Datenträger ist kein Platz für eine Version dieser Dateien, daher kann Code sie lesen, aber nicht ändern: %1.</translation>
    </message>
</context>
<context>
    <name>retort::FilesView</name>
    <message>
        <source>Drag this file to another program</source>
        <translation>Diese Datei in ein anderes Programm ziehen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>More file actions</source>
        <translation>Weitere Dateiaktionen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Dateien (%L1)</translation>
    </message>
    <message>
        <source>%1 is outside this chat&apos;s workspace.</source>
        <translation>%1 liegt außerhalb des Arbeitsordners dieses Chats.</translation>
    </message>
    <message>
        <source>This chat has no file named %1.</source>
        <translation>Dieser Chat hat keine Datei namens %1.</translation>
    </message>
    <message>
        <source>Deleted by a run</source>
        <translation>Von einem Lauf gelöscht</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Angehängt</translation>
    </message>
    <message>
        <source>Made by a run</source>
        <translation>Von einem Lauf erzeugt</translation>
    </message>
    <message>
        <source>Changed by a run</source>
        <translation>Von einem Lauf geändert</translation>
    </message>
    <message>
        <source>This chat&apos;s folder</source>
        <translation>Ordner dieses Chats</translation>
    </message>
    <message>
        <source>Show or hide all files</source>
        <translation>Alle Dateien ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Edit file</source>
        <translation>Datei bearbeiten</translation>
    </message>
    <message>
        <source>Open the file in the editor, as it is on disk now</source>
        <translation>Die Datei so im Editor öffnen, wie sie jetzt auf dem Datenträger liegt</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>On disk now</source>
        <translation>Jetzt auf dem Datenträger</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Version %1/%2</source>
        <translation>Version %1/%2</translation>
    </message>
    <message>
        <source>Choose a file to see it here. A double click opens a text file in the editor.</source>
        <translation>Wählen Sie eine Datei, um sie hier zu sehen. Ein Doppelklick öffnet eine Textdatei im Editor.</translation>
    </message>
    <message>
        <source>This version was not kept.</source>
        <translation>Diese Version wurde nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>The file on disk has %1. To preview it, Retort keeps a copy with the chat&apos;s versions.</source>
        <translation>Die Datei auf dem Datenträger ist %1 groß. Für die Vorschau bewahrt Retort eine Kopie bei den Versionen des Chats auf.</translation>
    </message>
    <message>
        <source>Preview it</source>
        <translation>Vorschau anzeigen</translation>
    </message>
    <message>
        <source>This file is no longer on disk.</source>
        <translation>Diese Datei ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Save all…</source>
        <translation>Alle speichern…</translation>
    </message>
    <message>
        <source>Save all as zip…</source>
        <translation>Alle als Zip speichern…</translation>
    </message>
    <message numerus="yes">
        <source>Both leave out %n file(s) with no kept version</source>
        <translation>
            <numerusform>Beide lassen %n Datei ohne aufbewahrte Version aus</numerusform>
            <numerusform>Beide lassen %n Dateien ohne aufbewahrte Version aus</numerusform>
        </translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
</context>
<context>
    <name>retort::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::FirstRows</name>
    <message>
        <source>Columns and first rows</source>
        <translation>Spalten und erste Zeilen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Typ von %1</translation>
    </message>
</context>
<context>
    <name>retort::FirstRunPage</name>
    <message>
        <source>Welcome to Retort</source>
        <translation>Willkommen bei Retort</translation>
    </message>
    <message>
        <source>The sandbox works. Code sees only the files you attach, and you are asked before it reaches the network.</source>
        <translation>Die Sandbox funktioniert. Code sieht nur die Dateien, die Sie anhängen, und Sie werden gefragt, bevor er auf das Netzwerk zugreift.</translation>
    </message>
    <message>
        <source>Go on without a model</source>
        <translation>Ohne Modell fortfahren</translation>
    </message>
    <message>
        <source>Chat with this model</source>
        <translation>Mit diesem Modell chatten</translation>
    </message>
    <message>
        <source>Windows has no built-in sandbox. After the model, you choose where code runs: in Docker Desktop or Podman, in the E2B cloud, or unconfined on this computer.</source>
        <translation>Windows hat keine integrierte Sandbox. Nach dem Modell wählen Sie, wo Code läuft: in Docker Desktop oder Podman, in der E2B-Cloud oder ohne Isolierung auf diesem Computer.</translation>
    </message>
    <message>
        <source>A model writes the code, you review it, and a sandbox runs it. First, choose the model.</source>
        <translation>Ein Modell schreibt den Code, Sie prüfen ihn, und eine Sandbox führt ihn aus. Wählen Sie zuerst das Modell.</translation>
    </message>
    <message>
        <source>The model is chosen. The chat opens as soon as Python is installed.</source>
        <translation>Das Modell ist gewählt. Der Chat öffnet sich, sobald Python installiert ist.</translation>
    </message>
    <message>
        <source>Go on without installing Python</source>
        <translation>Fortfahren, ohne Python zu installieren</translation>
    </message>
    <message>
        <source>%1 (best for this computer)</source>
        <translation>%1 (am besten für diesen Computer)</translation>
    </message>
    <message>
        <source>Use a GGUF file that I have…</source>
        <translation>Eigene GGUF-Datei nutzen…</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelle (*.gguf)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Modelldatei auswählen</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Computer</translation>
    </message>
    <message>
        <source>Download an open model once. It needs no account, and your data stays here. It is slower and less able than the large hosted models.</source>
        <translation>Laden Sie einmalig ein offenes Modell herunter. Es braucht kein Konto, und Ihre Daten bleiben hier. Es ist langsamer und weniger leistungsfähig als die großen gehosteten Modelle.</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dieses Modell nutzen</translation>
    </message>
    <message>
        <source>With a key or a server</source>
        <translation>Mit Schlüssel oder Server</translation>
    </message>
    <message>
        <source>The server gets your messages, the first lines of attached files, and what code prints or draws.</source>
        <translation>Der Server erhält Ihre Nachrichten, die ersten Zeilen angehängter Dateien und was Code ausgibt oder zeichnet.</translation>
    </message>
</context>
<context>
    <name>retort::FlagList</name>
    <message>
        <source>Warnings and notes</source>
        <translation>Warnungen und Hinweise</translation>
    </message>
</context>
<context>
    <name>retort::GgufFile</name>
    <message>
        <source>Cannot read the model file %1. Check its name and permissions.</source>
        <translation>Die Modelldatei %1 kann nicht gelesen werden. Prüfen Sie Namen und Berechtigungen.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF model. Choose a .gguf file, or download it again.</source>
        <translation>%1 ist kein GGUF-Modell. Wählen Sie eine .gguf-Datei oder laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>This model needs about %1 of memory and this computer has %2, so it may be very slow or fail to start. A smaller model or a hosted one will do better.</source>
        <translation>Dieses Modell braucht etwa %1 Arbeitsspeicher, und dieser Computer hat %2. Es könnte daher sehr langsam sein oder nicht starten. Ein kleineres oder gehostetes Modell eignet sich besser.</translation>
    </message>
</context>
<context>
    <name>retort::GrantedDatabases</name>
    <message>
        <source>This chat has no database called “%1”.</source>
        <translation>Dieser Chat hat keine Datenbank namens „%1“.</translation>
    </message>
    <message>
        <source>The user can give it one, in the window or with --connect.</source>
        <translation>Der Benutzer kann ihm eine geben, im Fenster oder mit --connect.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Er hat: %1.</translation>
    </message>
    <message>
        <source>%1 is in the chat&apos;s folder, but behind a link, which code could have made. Connect to the file itself.</source>
        <translation>%1 liegt im Ordner des Chats, aber hinter einem Link, den Code angelegt haben könnte. Verbinden Sie sich mit der Datei selbst.</translation>
    </message>
</context>
<context>
    <name>retort::GridCopier</name>
    <message>
        <source>At most %L1 cells can be copied at once. Select or filter fewer.</source>
        <translation>Höchstens %L1 Zellen lassen sich auf einmal kopieren. Wählen Sie weniger aus oder filtern Sie.</translation>
    </message>
    <message>
        <source>These cells hold too much text to copy at once. Select fewer.</source>
        <translation>Diese Zellen enthalten zu viel Text, um ihn auf einmal zu kopieren. Wählen Sie weniger aus.</translation>
    </message>
</context>
<context>
    <name>retort::GridFilter</name>
    <message>
        <source>Column to filter</source>
        <translation>Zu filternde Spalte</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: text, =exact, &gt;10</source>
        <translation>Filter: Text, =genau, &gt;10</translation>
    </message>
    <message>
        <source>Text finds the cells that contain it.
=, !=, &lt;, &lt;=, &gt; and &gt;= compare, and 10..20 is a range.
= alone finds the empty cells, and != alone all others.</source>
        <translation>Text findet die Zellen, die ihn enthalten.
=, !=, &lt;, &lt;=, &gt; und &gt;= vergleichen, und 10..20 ist ein Bereich.
= allein findet die leeren Zellen, != allein alle anderen.</translation>
    </message>
    <message>
        <source>Remove the filters of all columns</source>
        <translation>Filter aller Spalten entfernen</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Alle Spalten</translation>
    </message>
</context>
<context>
    <name>retort::GridModel</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>retort::GridSource</name>
    <message>
        <source>Reading was stopped.</source>
        <translation>Das Lesen wurde gestoppt.</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the dates in %2. Write one as 2024-12-31.</source>
        <translation>Der Filter „%1“ passt nicht zu den Datumsangaben in %2. Schreiben Sie ein Datum als 2024-12-31.</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the numbers in %2. Write one with no thousands separator.</source>
        <translation>Der Filter „%1“ passt nicht zu den Zahlen in %2. Schreiben Sie eine Zahl ohne Tausendertrennzeichen.</translation>
    </message>
</context>
<context>
    <name>retort::GridTable</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>retort::Help</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Send the message</source>
        <translation>Nachricht senden</translation>
    </message>
    <message>
        <source>New line in the message</source>
        <translation>Neue Zeile in der Nachricht</translation>
    </message>
    <message>
        <source>Read the chat message by message</source>
        <translation>Chat Nachricht für Nachricht lesen</translation>
    </message>
    <message>
        <source>Select messages</source>
        <translation>Nachrichten auswählen</translation>
    </message>
    <message>
        <source>Fold or unfold in the editor</source>
        <translation>Im Editor ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Stop, or else hide the side panel</source>
        <translation>Stoppen, sonst die Seitenleiste ausblenden</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Editor verlassen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>A model writes code, you review it, and a sandbox runs it.</source>
        <translation>Ein Modell schreibt Code, Sie prüfen ihn, und eine Sandbox führt ihn aus.</translation>
    </message>
    <message>
        <source>Chats and settings are kept in %1.</source>
        <translation>Chats und Einstellungen liegen in %1.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>These languages are model-translated, and may have mistakes: %1.</source>
        <translation>Diese Sprachen wurden von einem Modell übersetzt und können Fehler enthalten: %1.</translation>
    </message>
    <message>
        <source>About Retort</source>
        <translation>Über Retort</translation>
    </message>
</context>
<context>
    <name>retort::History</name>
    <message>
        <source>A message may have %L1 characters. Attach longer text as a file.</source>
        <translation>Eine Nachricht darf %L1 Zeichen haben. Hängen Sie längeren Text als Datei an.</translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation>Warten Sie den aktuellen Schritt ab oder stoppen Sie ihn.</translation>
    </message>
    <message>
        <source>Code has run in another version of this chat. Files and variables are as it left them.</source>
        <translation>In einer anderen Version dieses Chats lief Code. Dateien und Variablen sind so, wie er sie hinterlassen hat.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Die Nachricht ist leer.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Restoring files…</source>
        <translation>Dateien werden wiederhergestellt…</translation>
    </message>
    <message>
        <source>Retort tries again before the chat goes on.</source>
        <translation>Retort versucht es erneut, bevor der Chat weitergeht.</translation>
    </message>
    <message>
        <source>The chat and its files did not go back.</source>
        <translation>Der Chat und seine Dateien wurden nicht zurückgesetzt.</translation>
    </message>
</context>
<context>
    <name>retort::HistoryDialog</name>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Im Notizblock öffnen</translation>
    </message>
    <message>
        <source>History of what was run</source>
        <translation>Verlauf der Läufe</translation>
    </message>
    <message>
        <source>Search the code</source>
        <translation>Code durchsuchen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Failed · %1</source>
        <translation>Fehlgeschlagen · %1</translation>
    </message>
    <message>
        <source>No code has run in this chat yet.</source>
        <translation>In diesem Chat wurde noch kein Code ausgeführt.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>retort::HistoryFile</name>
    <message>
        <source>its latest changes cannot be read</source>
        <translation>seine letzten Änderungen sind nicht lesbar</translation>
    </message>
    <message>
        <source>a part of it cannot be read</source>
        <translation>ein Teil davon ist nicht lesbar</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer Retort. Update Retort to open it, or set RETORT_HOME to another folder.</source>
        <translation>Der Verlauf in %1 stammt von einem neueren Retort. Aktualisieren Sie Retort, um ihn zu öffnen, oder setzen Sie RETORT_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>its tables do not fit its version</source>
        <translation>seine Tabellen passen nicht zu seiner Version</translation>
    </message>
    <message>
        <source>The history in %1 is from before Retort&apos;s first release, and cannot be opened. Move it away, or set RETORT_HOME to another folder.</source>
        <translation>Der Verlauf in %1 stammt aus der Zeit vor der ersten Veröffentlichung von Retort und lässt sich nicht öffnen. Verschieben Sie ihn oder setzen Sie RETORT_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>it fails SQLite&apos;s check</source>
        <translation>er besteht die Prüfung von SQLite nicht</translation>
    </message>
    <message>
        <source>The history in %1 is damaged (%2), so nothing more is written to it. Start Retort&apos;s window again to repair it, or run “retort chats repair”.</source>
        <translation>Der Verlauf in %1 ist beschädigt (%2), daher wird nichts mehr hineingeschrieben. Starten Sie das Fenster von Retort neu, um ihn zu reparieren, oder führen Sie „retort chats repair“ aus.</translation>
    </message>
    <message>
        <source>The history in %1 is read-only. Make it writable, or set RETORT_HOME.</source>
        <translation>Der Verlauf in %1 ist schreibgeschützt. Machen Sie ihn beschreibbar oder setzen Sie RETORT_HOME.</translation>
    </message>
    <message>
        <source>Cannot write the history in %1: %2. Free some disk space and try again.</source>
        <translation>Der Verlauf in %1 kann nicht geschrieben werden: %2. Geben Sie Speicherplatz frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot open the history in %1: %2. Check that you may write there, and that the disk is not full.</source>
        <translation>Der Verlauf in %1 kann nicht geöffnet werden: %2. Prüfen Sie, ob Sie dort schreiben dürfen und ob der Datenträger noch Platz hat.</translation>
    </message>
    <message>
        <source>Another program is holding the history in %1. Close it, or try again.</source>
        <translation>Ein anderes Programm sperrt den Verlauf in %1. Schließen Sie es oder versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot use the history in %1: %2</source>
        <translation>Der Verlauf in %1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>The history was repaired, and does not say whether this code ran. Retort has not run it since.</source>
        <translation>Der Verlauf wurde repariert und lässt nicht erkennen, ob dieser Code lief. Der Code wurde nicht erneut ausgeführt.</translation>
    </message>
    <message>
        <source>There is no history in %1, so nothing was changed.</source>
        <translation>In %1 gibt es keinen Verlauf, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The history is not damaged, so nothing was changed.</source>
        <translation>Der Verlauf ist nicht beschädigt, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Cannot copy %1 to repair it. Free three times its size on that disk.</source>
        <translation>%1 kann nicht zur Reparatur kopiert werden. Geben Sie auf diesem Datenträger das Dreifache der Dateigröße frei.</translation>
    </message>
    <message>
        <source>Another Retort has the history open. Close it, and try again.</source>
        <translation>Ein anderes Retort hat den Verlauf geöffnet. Schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot replace %1. A copy of it is in %2.</source>
        <translation>%1 kann nicht ersetzt werden. Eine Kopie liegt in %2.</translation>
    </message>
    <message>
        <source>No chat could be read, so the history starts empty. The damaged files are kept in %1.</source>
        <translation>Kein Chat konnte gelesen werden, daher beginnt der Verlauf leer. Die beschädigten Dateien werden in %1 aufbewahrt.</translation>
    </message>
    <message numerus="yes">
        <source>The history was repaired, and has %n chat(s). The damaged files are kept in %1.</source>
        <translation>
            <numerusform>Der Verlauf wurde repariert und enthält %n Chat. Die beschädigten Dateien werden in %1 aufbewahrt.</numerusform>
            <numerusform>Der Verlauf wurde repariert und enthält %n Chats. Die beschädigten Dateien werden in %1 aufbewahrt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::HostsChoice</name>
    <message>
        <source>Allow the hosts that the code reached before</source>
        <translation>Die Hosts erlauben, die der Code zuvor erreicht hat</translation>
    </message>
</context>
<context>
    <name>retort::HttpListener</name>
    <message>
        <source>Cannot listen on port %1 of %2: %3. Choose another with --port or --host.</source>
        <translation>Port %1 von %2 kann nicht geöffnet werden: %3. Wählen Sie mit --port oder --host einen anderen.</translation>
    </message>
    <message>
        <source>No such address</source>
        <translation>Diese Adresse gibt es nicht</translation>
    </message>
</context>
<context>
    <name>retort::HttpModel</name>
    <message>
        <source>Reading the chat: %1 %</source>
        <translation>Der Chat wird gelesen: %1 %</translation>
    </message>
    <message>
        <source>%1 lists no chat model. Load one there, name one, or check the base URL.</source>
        <translation>%1 listet kein Chatmodell auf. Laden Sie dort eines, geben Sie eines an oder prüfen Sie die Basis-URL.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 seconds. Check that the server is working, then try again.</source>
        <translation>%1 hat %2 Sekunden lang nichts gesendet. Prüfen Sie, ob der Server funktioniert, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Waiting for your Azure login…</source>
        <translation>Warten auf Ihre Azure-Anmeldung…</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>Warten auf Antwort von %1…</translation>
    </message>
    <message>
        <source>%1 has the request. Waiting for the model&apos;s first word…</source>
        <translation>%1 hat die Anfrage. Warten auf das erste Wort des Modells…</translation>
    </message>
    <message>
        <source>Waiting for the rest of the reply from %1…</source>
        <translation>Warten auf den Rest der Antwort von %1…</translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s: %4</source>
        <translation>Wiederholung %1 von %2 in %3 s: %4</translation>
    </message>
</context>
<context>
    <name>retort::ImagePreview</name>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>retort::InputBar</name>
    <message>
        <source>The running code asks for input</source>
        <translation>Der laufende Code bittet um eine Eingabe</translation>
    </message>
    <message>
        <source>Answer to the code</source>
        <translation>Antwort an den Code</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Don&apos;t answer</source>
        <translation>Nicht antworten</translation>
    </message>
    <message>
        <source>The code gets an error in place of an answer.</source>
        <translation>Der Code erhält statt einer Antwort einen Fehler.</translation>
    </message>
    <message>
        <source>This is not Retort asking. The code gets what you type, and could print or keep it.</source>
        <translation>Hier fragt nicht Retort. Der Code erhält Ihre Eingabe und könnte sie ausgeben oder speichern.</translation>
    </message>
    <message>
        <source>Your answer appears in the output, which the model reads.</source>
        <translation>Ihre Antwort erscheint in der Ausgabe, die das Modell liest.</translation>
    </message>
</context>
<context>
    <name>retort::InputMatch</name>
    <message>
        <source>%1 could take the place of any of %2. Give it the name of the one that is meant.</source>
        <translation>%1 könnte jede dieser Dateien ersetzen: %2. Geben Sie ihr den Namen der gemeinten.</translation>
    </message>
    <message>
        <source>No input is left for %1 to take the place of. The chat&apos;s inputs are %2.</source>
        <translation>Es bleibt keine Eingabe, die %1 ersetzen könnte. Die Eingaben des Chats sind %2.</translation>
    </message>
    <message>
        <source>%1 has another format than the chat&apos;s inputs, %2, so the code could not read it.</source>
        <translation>%1 hat ein anderes Format als die Eingaben des Chats, %2, daher könnte der Code die Datei nicht lesen.</translation>
    </message>
    <message>
        <source>The separator was %1 and is now %2.</source>
        <translation>Das Trennzeichen war %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>The encoding was %1 and is now %2.</source>
        <translation>Die Kodierung war %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>The decimal mark was %1 and is now %2.</source>
        <translation>Das Dezimalzeichen war %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>Dates were written as %1 and are now written as %2.</source>
        <translation>Datumsangaben standen als %1 und stehen jetzt als %2.</translation>
    </message>
    <message>
        <source>The table was on the sheet %1 and is now on %2.</source>
        <translation>Die Tabelle stand auf dem Blatt %1 und steht jetzt auf %2.</translation>
    </message>
    <message>
        <source>Only one of the two has a header row.</source>
        <translation>Nur eine der beiden hat eine Kopfzeile.</translation>
    </message>
    <message>
        <source>The header was in row %1 and is now in row %2.</source>
        <translation>Die Kopfzeile stand in Zeile %1 und steht jetzt in Zeile %2.</translation>
    </message>
    <message>
        <source>Rows that hold no data, such as totals or notes, are not where they were.</source>
        <translation>Zeilen ohne Daten, etwa Summen oder Anmerkungen, stehen nicht mehr an derselben Stelle.</translation>
    </message>
    <message>
        <source>The column %1 is missing, and %2 is in its place.</source>
        <translation>Die Spalte %1 fehlt, und %2 steht an ihrer Stelle.</translation>
    </message>
    <message>
        <source>These columns are missing: %1.</source>
        <translation>Diese Spalten fehlen: %1.</translation>
    </message>
    <message>
        <source>These columns hold another type of value now: %1.</source>
        <translation>Diese Spalten enthalten jetzt Werte eines anderen Typs: %1.</translation>
    </message>
    <message>
        <source>These columns are new: %1.</source>
        <translation>Diese Spalten sind neu: %1.</translation>
    </message>
    <message>
        <source>The columns are not in the same places.</source>
        <translation>Die Spalten stehen nicht an denselben Stellen.</translation>
    </message>
    <message>
        <source>This chat started from no files, so new data has nothing to take the place of.</source>
        <translation>Dieser Chat begann ohne Dateien, daher können neue Daten nichts ersetzen.</translation>
    </message>
    <message>
        <source>No columns were compared, since the original could not be read as a table.</source>
        <translation>Es wurden keine Spalten verglichen, da sich das Original nicht als Tabelle lesen ließ.</translation>
    </message>
    <message>
        <source>It cannot be read as a table.</source>
        <translation>Die Datei lässt sich nicht als Tabelle lesen.</translation>
    </message>
    <message>
        <source>The sheet %1 is missing, or holds no table.</source>
        <translation>Das Blatt %1 fehlt oder enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>Blatt %1: %2</translation>
    </message>
    <message>
        <source>The sheet %1 is no longer the first.</source>
        <translation>Das Blatt %1 ist nicht mehr das erste.</translation>
    </message>
</context>
<context>
    <name>retort::Inspector</name>
    <message>
        <source>Name one file: retort inspect FILE</source>
        <translation>Geben Sie genau eine Datei an: retort inspect DATEI</translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation>Lesen, %1 %</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>Give %1</source>
        <comment>command-line options</comment>
        <translation>Geben Sie %1 an</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
</context>
<context>
    <name>retort::InstructionFile</name>
    <message>
        <source>A skill&apos;s name has up to %1 small letters, digits and single hyphens.</source>
        <translation>Der Name eines Skills hat bis zu %1 Kleinbuchstaben, Ziffern und einzelne Bindestriche.</translation>
    </message>
    <message>
        <source>It must begin with a name and a description between two lines of ---.</source>
        <translation>Die Datei muss mit „name“ und „description“ zwischen zwei Zeilen aus --- beginnen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Its name must be that of its folder, %1.</source>
        <translation>Der Name muss dem des Ordners entsprechen: %1.</translation>
    </message>
    <message>
        <source>It needs a description of up to %L1 characters.</source>
        <translation>Eine Beschreibung mit bis zu %L1 Zeichen ist nötig.</translation>
    </message>
    <message>
        <source>Not approved yet</source>
        <translation>Noch nicht genehmigt</translation>
    </message>
    <message>
        <source>Changed since you last saw it</source>
        <translation>Geändert, seit Sie sie zuletzt gesehen haben</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht genutzt</translation>
    </message>
    <message>
        <source>It is larger than %L1 KiB.</source>
        <translation>Die Datei ist größer als %L1 KiB.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>Die Datei ist kein UTF-8-Text. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 skills are used, so neither this nor any later one.</source>
        <translation>Nur die ersten %1 Skills werden genutzt, also weder dieser noch ein späterer.</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsBanner</name>
    <message>
        <source>The skill %1</source>
        <translation>Der Skill %1</translation>
    </message>
    <message numerus="yes">
        <source>This folder has %n file(s) of instructions that you have not approved.</source>
        <translation>
            <numerusform>Dieser Ordner enthält %n Datei mit Anweisungen, die Sie nicht genehmigt haben.</numerusform>
            <numerusform>Dieser Ordner enthält %n Dateien mit Anweisungen, die Sie nicht genehmigt haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 wurde geändert.</translation>
    </message>
    <message>
        <source>%1 has instructions for the model.</source>
        <translation>%1 enthält Anweisungen für das Modell.</translation>
    </message>
    <message>
        <source>The model gets only what you approve.</source>
        <translation>Das Modell erhält nur, was Sie genehmigen.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsCommand</name>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 has no AGENTS.md and no skills.</source>
        <translation>%1 hat keine AGENTS.md und keine Skills.</translation>
    </message>
    <message>
        <source>No usable file has the hash “%1”. It may have changed: look at it again.</source>
        <translation>Keine nutzbare Datei hat den Hash „%1“. Sie wurde vielleicht geändert: Sehen Sie sie erneut an.</translation>
    </message>
    <message>
        <source>To approve it: --approve %1</source>
        <translation>Zum Genehmigen: --approve %1</translation>
    </message>
    <message>
        <source>Give these instructions to the model? [y]es, [n]o, or Enter to decide later </source>
        <translation>Diese Anweisungen dem Modell geben? [y] ja, [n] nein oder Eingabetaste, um später zu entscheiden </translation>
    </message>
</context>
<context>
    <name>retort::InstructionsDialog</name>
    <message>
        <source>The project&apos;s instructions</source>
        <translation>Anweisungen des Projekts</translation>
    </message>
    <message>
        <source>Files of instructions</source>
        <translation>Dateien mit Anweisungen</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>This folder has no AGENTS.md, and no skills in .agents/skills.</source>
        <translation>Dieser Ordner hat keine AGENTS.md und keine Skills in .agents/skills.</translation>
    </message>
    <message>
        <source>The model follows what you approve, in all chats of this folder. Anybody who can write here may have written it, so read it first. If it changes, you are asked again.</source>
        <translation>Das Modell befolgt, was Sie genehmigen, in allen Chats dieses Ordners. Jeder, der hier schreiben darf, könnte es verfasst haben, lesen Sie es also zuerst. Ändert es sich, werden Sie erneut gefragt.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Skill: %1</source>
        <translation>Skill: %1</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>Nicht nutzbar</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n Zeile</numerusform>
            <numerusform>%1 · %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>This text has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation>Dieser Text enthält unsichtbare Zeichen, ausgeschrieben wie ⟦U+200B⟧.</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>Nicht nutzen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsForm</name>
    <message>
        <source>Your instructions</source>
        <translation>Ihre Anweisungen</translation>
    </message>
    <message>
        <source>Such as: Our financial year begins in April. Give amounts in thousands of euros.</source>
        <translation>Etwa: Unser Geschäftsjahr beginnt im April. Gib Beträge in Tausend Euro an.</translation>
    </message>
    <message>
        <source>The model is given this in every chat, from its next answer on. What holds for just one project belongs in a file named AGENTS.md in its folder.</source>
        <translation>Das Modell erhält dies in jedem Chat, ab seiner nächsten Antwort. Was nur für ein Projekt gilt, gehört in eine Datei namens AGENTS.md in dessen Ordner.</translation>
    </message>
</context>
<context>
    <name>retort::Job</name>
    <message>
        <source>The step failed.</source>
        <translation>Der Schritt ist fehlgeschlagen.</translation>
    </message>
</context>
<context>
    <name>retort::Kernel</name>
    <message>
        <source>Native code used memory wrongly.</source>
        <translation>Nativer Code hat fehlerhaft auf den Arbeitsspeicher zugegriffen.</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>Ihm ging der Arbeitsspeicher aus.</translation>
    </message>
    <message>
        <source>A library needs instructions that this processor lacks.</source>
        <translation>Eine Bibliothek braucht Befehle, die dieser Prozessor nicht hat.</translation>
    </message>
    <message>
        <source>Its stack overflowed, as it does in an endless recursion.</source>
        <translation>Sein Stack ist übergelaufen, wie es bei einer endlosen Rekursion geschieht.</translation>
    </message>
    <message>
        <source>A library that it needs is missing or incompatible.</source>
        <translation>Eine benötigte Bibliothek fehlt oder passt nicht.</translation>
    </message>
    <message>
        <source>It was ended by Ctrl+C.</source>
        <translation>Er wurde durch Strg+C beendet.</translation>
    </message>
    <message>
        <source>Native code aborted it.</source>
        <translation>Nativer Code hat ihn abgebrochen.</translation>
    </message>
    <message>
        <source>The %1 process crashed with status 0x%2. %3</source>
        <translation>Der %1-Prozess ist mit Status 0x%2 abgestürzt. %3</translation>
    </message>
    <message>
        <source>The %1 process ended with exit status %2.</source>
        <translation>Der %1-Prozess endete mit Exit-Status %2.</translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2.</source>
        <translation>Der %1-Prozess wurde durch Signal %2 beendet.</translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2 (%3).</source>
        <translation>Der %1-Prozess wurde durch Signal %2 (%3) beendet.</translation>
    </message>
    <message>
        <source>The sandbox is not ready to run code. Try again.</source>
        <translation>Die Sandbox ist nicht bereit, Code auszuführen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is not available in this sandbox. Use one of: %2.</source>
        <translation>%1 ist in dieser Sandbox nicht verfügbar. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Before this run: %1</source>
        <translation>Vor diesem Lauf: %1</translation>
    </message>
    <message>
        <source>The code was stopped before it finished.</source>
        <translation>Der Code wurde gestoppt, bevor er fertig war.</translation>
    </message>
    <message>
        <source>The sandbox sent a message that made no sense, so it was ended.</source>
        <translation>Die Sandbox hat eine unverständliche Nachricht gesendet und wurde daher beendet.</translation>
    </message>
    <message>
        <source>This Python lacks IPython %1, and Retort&apos;s own copy, retort-ipython.zip, is missing. Install Retort again.</source>
        <translation>Diesem Python fehlt IPython %1, und Retorts eigene Kopie, retort-ipython.zip, ist nicht vorhanden. Installieren Sie Retort erneut.</translation>
    </message>
    <message>
        <source>%1 The %2 variables are gone.</source>
        <translation>%1 Die %2-Variablen sind verloren.</translation>
    </message>
    <message>
        <source>%1 All variables are gone.</source>
        <translation>%1 Alle Variablen sind verloren.</translation>
    </message>
    <message>
        <source>It could not be killed alone, so the whole sandbox was ended.</source>
        <translation>Er ließ sich nicht einzeln beenden, daher wurde die ganze Sandbox beendet.</translation>
    </message>
</context>
<context>
    <name>retort::KernelRun</name>
    <message>
        <source>The code was stopped at its time limit of %1 s. Do less at a time, or raise the limit.</source>
        <translation>Der Code wurde beim Zeitlimit von %1 s gestoppt. Erledigen Sie weniger auf einmal oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>The code is longer than %1 MiB. Put its data in a file.</source>
        <translation>Der Code ist länger als %1 MiB. Legen Sie seine Daten in einer Datei ab.</translation>
    </message>
    <message>
        <source>Preparing %1 for its first use…</source>
        <translation>%1 wird für die erste Verwendung vorbereitet…</translation>
    </message>
    <message>
        <source>It did not react to the interrupt, so its process was killed.</source>
        <translation>Er reagierte nicht auf die Unterbrechung, daher wurde sein Prozess zwangsweise beendet.</translation>
    </message>
</context>
<context>
    <name>retort::Keys</name>
    <message>
        <source>No keychain could store the key or password, so it is kept in memory until Retort quits. (%1)</source>
        <translation>Kein Schlüsselbund konnte den Schlüssel oder das Passwort speichern, daher bleibt die Angabe im Arbeitsspeicher, bis Retort beendet wird. (%1)</translation>
    </message>
</context>
<context>
    <name>retort::LayerCopier</name>
    <message>
        <source>they are too many or too large</source>
        <translation>es sind zu viele oder sie sind zu groß</translation>
    </message>
    <message>
        <source>The chat&apos;s packages could not be copied: %1.</source>
        <translation>Die Pakete des Chats konnten nicht kopiert werden: %1.</translation>
    </message>
</context>
<context>
    <name>retort::LeftOutRows</name>
    <message>
        <source>Rows that are left out</source>
        <translation>Weggelassene Zeilen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>Wiederholte Kopfzeile</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>retort::LimitsForm</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>messages, instead of a summary</source>
        <translation>Nachrichten, statt einer Zusammenfassung</translation>
    </message>
    <message>
        <source>Off: older messages become a summary</source>
        <translation>Aus: Ältere Nachrichten werden zusammengefasst</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Genehmigung</translation>
    </message>
    <message>
        <source>Time for each run</source>
        <translation>Zeit pro Lauf</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Prozessorkerne</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Model requests per message</source>
        <translation>Modellanfragen pro Nachricht</translation>
    </message>
    <message>
        <source>Tokens per chat</source>
        <translation>Tokens pro Chat</translation>
    </message>
    <message>
        <source>Send only the last</source>
        <translation>Nur die letzten senden</translation>
    </message>
</context>
<context>
    <name>retort::LivePageView</name>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Save as picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Save as page…</source>
        <translation>Als Webseite speichern…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Esc leaves the page</source>
        <translation>Esc verlässt die Seite</translation>
    </message>
    <message>
        <source>Press Enter to use the keyboard here</source>
        <translation>Eingabetaste: Seite per Tastatur bedienen</translation>
    </message>
    <message>
        <source>%1wheel works here</source>
        <translation>%1Mausrad wirkt hier</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Bild kopiert</translation>
    </message>
    <message>
        <source>The page has not been drawn, so there is no picture of it.</source>
        <translation>Die Seite wurde noch nicht gezeichnet, daher gibt es kein Bild von ihr.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>retort::LiveVariables</name>
    <message>
        <source>%1: %2 to %3 rows</source>
        <translation>%1: von %2 auf %3 Zeilen</translation>
    </message>
    <message>
        <source>%1: 1 more missing value in %2</source>
        <translation>%1: 1 weiterer fehlender Wert in %2</translation>
    </message>
    <message>
        <source>%1: %2 more missing values in %3</source>
        <translation>%1: %2 weitere fehlende Werte in %3</translation>
    </message>
    <message>
        <source>%1: more missing values in other columns (%2)</source>
        <translation>%1: weitere fehlende Werte in anderen Spalten (%2)</translation>
    </message>
    <message>
        <source>The sandbox has ended, and its variables are gone.</source>
        <translation>Die Sandbox wurde beendet, und ihre Variablen sind verloren.</translation>
    </message>
    <message>
        <source>Another table was opened.</source>
        <translation>Eine andere Tabelle wurde geöffnet.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 takes more than %2. Put a part of it into a variable, and open that.</source>
        <translation>%1 belegt mehr als %2. Legen Sie einen Teil davon in einer Variablen ab und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>There is no table called %1 any more. Run the code that makes it again.</source>
        <translation>Es gibt keine Tabelle namens %1 mehr. Führen Sie den Code, der sie erzeugt, erneut aus.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>Copying %1 was cut short, perhaps for lack of memory.</source>
        <translation>Das Kopieren von %1 brach ab, vielleicht aus Mangel an Arbeitsspeicher.</translation>
    </message>
</context>
<context>
    <name>retort::LocalChoice</name>
    <message>
        <source>%1 to download. For computers with %2 GB of memory or more.</source>
        <translation>%1 herunterzuladen. Für Computer mit mindestens %2 GB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Standard model</source>
        <translation>Standardmodell</translation>
    </message>
    <message>
        <source>Larger, more able model</source>
        <translation>Größeres, fähigeres Modell</translation>
    </message>
</context>
<context>
    <name>retort::LocalModel</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation>Das integrierte Modell wurde heruntergefahren. Starten Sie Retort neu.</translation>
    </message>
    <message>
        <source>The model %1 is not downloaded yet. Download it in the settings, or with “retort run --provider local” in a terminal.</source>
        <translation>Das Modell %1 ist noch nicht heruntergeladen. Laden Sie es in den Einstellungen oder mit „retort run --provider local“ in einem Terminal herunter.</translation>
    </message>
    <message>
        <source>There is no model file %1. Name a .gguf file, or a model on the hub as owner/repository:quantisation.</source>
        <translation>Es gibt keine Modelldatei %1. Geben Sie eine .gguf-Datei an, oder ein Modell im Hub als Besitzer/Repository:Quantisierung.</translation>
    </message>
</context>
<context>
    <name>retort::LocalModelStatus</name>
    <message>
        <source>Test measures its speed.</source>
        <translation>„Testen“ misst seine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Measuring the model&apos;s speed…</source>
        <translation>Die Geschwindigkeit des Modells wird gemessen…</translation>
    </message>
</context>
<context>
    <name>retort::LocalSandbox</name>
    <message>
        <source>Retort runs as root, so code can change the permissions of devices such as /dev/null. Run it as an ordinary user.</source>
        <translation>Retort läuft als root, daher kann Code die Berechtigungen von Geräten wie /dev/null ändern. Starten Sie es als normaler Benutzer.</translation>
    </message>
</context>
<context>
    <name>retort::LocalServer</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation>Das integrierte Modell wurde heruntergefahren. Starten Sie Retort neu.</translation>
    </message>
    <message>
        <source>Waiting for the built-in model to answer another chat…</source>
        <translation>Das integrierte Modell antwortet noch einem anderen Chat…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>The built-in model needs llama-server, which is not installed. Download it in the settings, or with “retort setup” in a terminal.</source>
        <translation>Das integrierte Modell braucht llama-server, der nicht installiert ist. Laden Sie ihn in den Einstellungen herunter oder mit „retort setup“ in einem Terminal.</translation>
    </message>
    <message>
        <source>Getting a build of llama.cpp that suits this computer…</source>
        <translation>Ein zu diesem Computer passender Build von llama.cpp wird geholt…</translation>
    </message>
    <message>
        <source>The built-in model was not ready after %1 minutes. Close other programs to free memory, or choose a smaller model.</source>
        <translation>Das integrierte Modell war nach %1 Minuten nicht bereit. Schließen Sie andere Programme, um Arbeitsspeicher freizugeben, oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>The graphics card could not load the model. Loading it for the processor…</source>
        <translation>Die Grafikkarte konnte das Modell nicht laden. Es wird für den Prozessor geladen…</translation>
    </message>
    <message>
        <source>Could not start %1: %2. Install llama-server again.</source>
        <translation>%1 konnte nicht gestartet werden: %2. Installieren Sie llama-server neu.</translation>
    </message>
    <message>
        <source>The built-in model&apos;s server stopped unexpectedly, perhaps for lack of memory. Try again to restart it; if this repeats, close other programs or choose a smaller model.</source>
        <translation>Der Server des integrierten Modells wurde unerwartet beendet, vielleicht aus Mangel an Arbeitsspeicher. Ein erneuter Versuch startet ihn neu; wiederholt sich das, schließen Sie andere Programme oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>llama-server could not load %1.%2 If the file is damaged, delete it and download it again; else choose a smaller or more common model.</source>
        <translation>llama-server konnte %1 nicht laden.%2 Ist die Datei beschädigt, löschen Sie sie und laden Sie sie erneut herunter; wählen Sie sonst ein kleineres oder gängigeres Modell.</translation>
    </message>
    <message>
        <source>It said: “%1”</source>
        <translation>Meldung: „%1“</translation>
    </message>
</context>
<context>
    <name>retort::LocalSetup</name>
    <message>
        <source>%1, from %2.</source>
        <translation>%1, von %2.</translation>
    </message>
    <message>
        <source>llama.cpp, which runs the model, from %1.</source>
        <translation>llama.cpp, das das Modell ausführt, von %1.</translation>
    </message>
    <message>
        <source>%1 from %2, and llama.cpp, which runs it, from %3.</source>
        <translation>%1 von %2 und llama.cpp, das das Modell ausführt, von %3.</translation>
    </message>
</context>
<context>
    <name>retort::LocalStatus</name>
    <message>
        <source>%1 does not start, or is too old. “retort setup” gets another.</source>
        <translation>%1 startet nicht oder ist zu alt. „retort setup“ holt Ersatz.</translation>
    </message>
    <message>
        <source>Runs on the graphics card: %1.</source>
        <translation>Läuft auf der Grafikkarte: %1.</translation>
    </message>
    <message>
        <source>Runs on the processor.</source>
        <translation>Läuft auf dem Prozessor.</translation>
    </message>
    <message>
        <source>Runs on the processor, with %1.</source>
        <translation>Läuft auf dem Prozessor, mit %1.</translation>
    </message>
    <message>
        <source>The graphics card (%1) could not load the model.</source>
        <translation>Die Grafikkarte (%1) konnte das Modell nicht laden.</translation>
    </message>
    <message>
        <source>This llama-server is slow, because it does not use the processor&apos;s %1. Run “retort setup” where llama.cpp&apos;s releases can be reached, or put one that was compiled on this computer on the PATH.</source>
        <translation>Dieser llama-server ist langsam, weil er %1 des Prozessors nicht nutzt. Führen Sie „retort setup“ dort aus, wo die Releases von llama.cpp erreichbar sind, oder legen Sie einen auf diesem Computer kompilierten in den PATH.</translation>
    </message>
    <message>
        <source>Reads %1 and writes %2 tokens a second.</source>
        <translation>Liest %1 und schreibt %2 Tokens pro Sekunde.</translation>
    </message>
</context>
<context>
    <name>retort::MainWindow</name>
    <message>
        <source>Chats take %1 on disk, more than your limit of %2.</source>
        <translation>Chats belegen %1, mehr als Ihr Limit von %2.</translation>
    </message>
    <message>
        <source>Free space…</source>
        <translation>Platz freigeben…</translation>
    </message>
    <message>
        <source>Quit Retort?</source>
        <translation>Retort beenden?</translation>
    </message>
    <message>
        <source>The latest part of a chat could not be saved and may be lost.</source>
        <translation>Der neueste Teil eines Chats konnte nicht gespeichert werden und geht möglicherweise verloren.</translation>
    </message>
    <message>
        <source>A chat is still working. It will be stopped, and what it has done so far is kept.</source>
        <translation>Ein Chat arbeitet noch. Er wird gestoppt; das bisher Erledigte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>retort::McpClient</name>
    <message>
        <source>It did not list its tools within %1 s.</source>
        <translation>Der Server hat seine Werkzeuge nicht innerhalb von %1 s aufgelistet.</translation>
    </message>
    <message>
        <source>It speaks only versions of MCP that Retort does not: %1</source>
        <translation>Der Server spricht nur MCP-Versionen, die Retort nicht kennt: %1</translation>
    </message>
    <message>
        <source>It refused the handshake: %1</source>
        <translation>Der Server hat den Handshake abgelehnt: %1</translation>
    </message>
    <message>
        <source>It offers no tools.</source>
        <translation>Der Server bietet keine Werkzeuge an.</translation>
    </message>
    <message>
        <source>It did not list its tools: %1</source>
        <translation>Der Server hat seine Werkzeuge nicht aufgelistet: %1</translation>
    </message>
    <message>
        <source>Its list of tools has more than %1 pages.</source>
        <translation>Die Werkzeugliste hat mehr als %1 Seiten.</translation>
    </message>
    <message>
        <source>Its list of tools is longer than %1 MiB.</source>
        <translation>Die Werkzeugliste ist länger als %1 MiB.</translation>
    </message>
    <message>
        <source>It has more than %1 tools.</source>
        <translation>Der Server hat mehr als %1 Werkzeuge.</translation>
    </message>
    <message>
        <source>The tool “%1” was left out, because MCP allows no such name.</source>
        <translation>Das Werkzeug „%1“ wurde ausgelassen, weil MCP keinen solchen Namen erlaubt.</translation>
    </message>
    <message>
        <source>The tool did not answer within %1 s.</source>
        <translation>Das Werkzeug hat nicht innerhalb von %1 s geantwortet.</translation>
    </message>
    <message>
        <source>The tool&apos;s server is not running. %1</source>
        <translation>Der Server des Werkzeugs läuft nicht. %1</translation>
    </message>
    <message>
        <source>The tool&apos;s server did not answer. %1</source>
        <translation>Der Server des Werkzeugs hat nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>The tool asked for more input, which Retort cannot give.</source>
        <translation>Das Werkzeug verlangte weitere Eingaben, die Retort nicht liefern kann.</translation>
    </message>
</context>
<context>
    <name>retort::MessageRow</name>
    <message>
        <source>Show less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles anzeigen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>As formatted text, or as Markdown for a plain editor</source>
        <translation>Als formatierter Text, oder als Markdown für einen einfachen Editor</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>The code above</source>
        <translation>Der Code oben</translation>
    </message>
    <message>
        <source>Code block %1</source>
        <translation>Codeblock %1</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1, gelesen als %2</translation>
    </message>
    <message>
        <source>This reply is incomplete.</source>
        <translation>Diese Antwort ist unvollständig.</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Sandbox wird gestartet…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>%1 is reviewing the code…</source>
        <translation>%1 prüft den Code…</translation>
    </message>
    <message>
        <source>%1 is choosing who speaks next…</source>
        <translation>%1 wählt, wer als Nächstes spricht…</translation>
    </message>
    <message>
        <source>Summing up the chat so far…</source>
        <translation>Bisheriger Chat wird zusammengefasst…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Schreibt…</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Take the chat, its files and its variables back to before this message</source>
        <translation>Chat, Dateien und Variablen auf den Stand vor dieser Nachricht zurücksetzen</translation>
    </message>
    <message>
        <source>Edit message</source>
        <translation>Nachricht bearbeiten</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Im Notizblock öffnen</translation>
    </message>
    <message>
        <source>Edit this message and send it again</source>
        <translation>Diese Nachricht bearbeiten und erneut senden</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Gedankengang</translation>
    </message>
    <message>
        <source>Run as Python</source>
        <translation>Als Python ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
</context>
<context>
    <name>retort::MirrorService</name>
    <message>
        <source>The sandbox ended, so files that were not yet copied back are missing from the workspace.</source>
        <translation>Die Sandbox wurde beendet, daher fehlen im Arbeitsordner die noch nicht zurückkopierten Dateien.</translation>
    </message>
    <message>
        <source>Copying files back was stopped. The rest follow after the next run.</source>
        <translation>Das Zurückkopieren der Dateien wurde gestoppt. Der Rest folgt nach dem nächsten Lauf.</translation>
    </message>
</context>
<context>
    <name>retort::ModelDownload</name>
    <message>
        <source>“%1” is neither a file on this computer nor a model on the hub. Name a .gguf file, or write owner/repository:quantisation or owner/repository/file.gguf.</source>
        <translation>„%1“ ist weder eine Datei auf diesem Computer noch ein Modell im Hub. Geben Sie eine .gguf-Datei an, oder schreiben Sie Besitzer/Repository:Quantisierung oder Besitzer/Repository/Datei.gguf.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT is not a web address. Correct it, or unset it.</source>
        <translation>HF_ENDPOINT ist keine Webadresse. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>%1 does not offer %2 (status %3). Check the name. If the model is private or the hub is blocked here, get its .gguf file another way and choose that.</source>
        <translation>%1 bietet %2 nicht an (Status %3). Prüfen Sie den Namen. Ist das Modell privat oder der Hub hier blockiert, besorgen Sie die .gguf-Datei auf anderem Weg und wählen Sie diese.</translation>
    </message>
    <message>
        <source>%1 answered with status %2. Try again in a while.</source>
        <translation>%1 hat mit Status %2 geantwortet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network, or set HF_ENDPOINT to a mirror.</source>
        <translation>%1 war nicht erreichbar: %2. Prüfen Sie das Netzwerk oder setzen Sie HF_ENDPOINT auf einen Spiegelserver.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model hub does. Check the network and HF_ENDPOINT.</source>
        <translation>%1 hat nicht wie ein Modell-Hub geantwortet. Prüfen Sie das Netzwerk und HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>%1 has no model in a single GGUF file. Choose a repository that has.</source>
        <translation>%1 enthält kein Modell in einer einzelnen GGUF-Datei. Wählen Sie ein Repository, das eines enthält.</translation>
    </message>
    <message>
        <source>Cannot tell which file %1 means. Write %2/FILE with one of these: %3</source>
        <translation>Es ist unklar, welche Datei mit %1 gemeint ist. Schreiben Sie %2/DATEI mit einer von diesen: %3</translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so a download could not be verified. Choose another model or mirror.</source>
        <translation>%1 nennt für %2 keine Größe oder Prüfsumme, daher ließe sich ein Download nicht überprüfen. Wählen Sie ein anderes Modell oder einen anderen Spiegelserver.</translation>
    </message>
    <message>
        <source>The hub has not offered this model yet. Look it up first.</source>
        <translation>Der Hub hat dieses Modell noch nicht angeboten. Fragen Sie es zuerst ab.</translation>
    </message>
</context>
<context>
    <name>retort::ModelFit</name>
    <message>
        <source>This server refuses tools, so the model now proposes code in fences.</source>
        <translation>Dieser Server lehnt Werkzeuge ab, daher schlägt das Modell Code nun in Codeblöcken vor.</translation>
    </message>
    <message>
        <source>This server refuses pictures, so the model goes on without them.</source>
        <translation>Dieser Server lehnt Bilder ab, daher arbeitet das Modell ohne sie weiter.</translation>
    </message>
</context>
<context>
    <name>retort::ModelForm</name>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Other Chat Completions server</source>
        <translation>Anderer Chat-Completions-Server</translation>
    </message>
    <message>
        <source>Other Responses API server</source>
        <translation>Anderer Responses-API-Server</translation>
    </message>
    <message>
        <source>Other Anthropic Messages server</source>
        <translation>Anderer Anthropic-Messages-Server</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Modelle auflisten</translation>
    </message>
    <message>
        <source>Send none</source>
        <translation>Keine senden</translation>
    </message>
    <message>
        <source>Send charts to the model</source>
        <translation>Diagramme an das Modell senden</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>Standard des Modells</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Sehr hoch</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>More effort takes longer and costs more. Not every model has every level.</source>
        <translation>Mehr Aufwand dauert länger und kostet mehr. Nicht jedes Modell hat jede Stufe.</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>Denkaufwand</translation>
    </message>
    <message>
        <source>Only for a key that reaches several workspaces</source>
        <translation>Nur für einen Schlüssel, der mehrere Workspaces erreicht</translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation>Workspace-ID</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Ask the model for one word</source>
        <translation>Das Modell um ein Wort bitten</translation>
    </message>
    <message>
        <source>Ask the server for its models</source>
        <translation>Modelle beim Server abfragen</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelle (*.gguf)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Modelldatei auswählen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation>Modelle werden beim Server abgefragt…</translation>
    </message>
    <message>
        <source>%1 (remote: %2)</source>
        <translation>%1 (extern: %2)</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>Warten auf das Modell…</translation>
    </message>
    <message>
        <source>The model answers.</source>
        <translation>Das Modell antwortet.</translation>
    </message>
    <message>
        <source>The endpoint of your project or resource</source>
        <translation>Der Endpunkt Ihres Projekts oder Ihrer Ressource</translation>
    </message>
    <message>
        <source>Automatic: charts are sent to this model</source>
        <translation>Automatisch: Diagramme werden an dieses Modell gesendet</translation>
    </message>
    <message>
        <source>Automatic: none are sent to this model</source>
        <translation>Automatisch: Dieses Modell erhält keine</translation>
    </message>
    <message>
        <source>The server&apos;s first model</source>
        <translation>Das erste Modell des Servers</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Taken from the environment</source>
        <translation>Aus der Umgebung übernommen</translation>
    </message>
    <message>
        <source>A key or a token; empty uses your az login</source>
        <translation>Schlüssel oder Token; leer gilt Ihr az login</translation>
    </message>
    <message>
        <source>Kept in your system&apos;s keychain</source>
        <translation>Wird im Schlüsselbund des Systems gespeichert</translation>
    </message>
</context>
<context>
    <name>retort::ModelHub</name>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT, or give it as the base URL.</source>
        <translation>Azure braucht eine Adresse. Setzen Sie FOUNDRY_PROJECT_ENDPOINT oder AZURE_OPENAI_ENDPOINT, oder geben Sie sie als Basis-URL an.</translation>
    </message>
    <message>
        <source>The base URL is not a web address. Write it like http://localhost:11434/v1.</source>
        <translation>Die Basis-URL ist keine Webadresse. Schreiben Sie sie wie http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>The base URL holds a user name or password. Remove it, and give the secret as the key.</source>
        <translation>Die Basis-URL enthält einen Benutzernamen oder ein Passwort. Entfernen Sie diese Angabe und geben Sie das Geheimnis als Schlüssel an.</translation>
    </message>
    <message>
        <source>The key holds a line break or another character that no key has. Copy it again.</source>
        <translation>Der Schlüssel enthält einen Zeilenumbruch oder ein anderes Zeichen, das in keinem Schlüssel vorkommt. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>%1 is not an https address of Azure, so your Azure login is not sent there. Give a key or a token for it.</source>
        <translation>%1 ist keine https-Adresse von Azure, daher wird Ihre Azure-Anmeldung nicht dorthin gesendet. Geben Sie dafür einen Schlüssel oder ein Token an.</translation>
    </message>
    <message>
        <source>The workspace ID holds a character that no ID has. Copy it again.</source>
        <translation>Die Workspace-ID enthält ein Zeichen, das in keiner ID vorkommt. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Built-in model</source>
        <translation>Integriertes Modell</translation>
    </message>
</context>
<context>
    <name>retort::ModelMenu</name>
    <message>
        <source>The model of new chats</source>
        <translation>Das Modell neuer Chats</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation>Modelle werden beim Server abgefragt…</translation>
    </message>
    <message>
        <source>Model settings…</source>
        <translation>Modelleinstellungen…</translation>
    </message>
    <message>
        <source>%1 (remote: %2)</source>
        <translation>%1 (extern: %2)</translation>
    </message>
    <message>
        <source>The server gave no list of models</source>
        <translation>Der Server hat keine Modellliste geliefert</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the settings</source>
        <translation>
            <numerusform>%n weiteres in den Einstellungen</numerusform>
            <numerusform>%n weitere in den Einstellungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ModelOffer</name>
    <message>
        <source>This computer can also run a larger, more able model: --model %1. %2</source>
        <translation>Dieser Computer kann auch ein größeres, fähigeres Modell ausführen: --model %1. %2</translation>
    </message>
    <message>
        <source>There is a larger, more able model for larger computers: --model %1. %2</source>
        <translation>Für größere Computer gibt es ein größeres, fähigeres Modell: --model %1. %2</translation>
    </message>
    <message>
        <source>Downloading: %1%</source>
        <translation>Download: %1 %</translation>
    </message>
    <message>
        <source>The model %1 needs a download of %2. %3</source>
        <translation>Das Modell %1 erfordert einen Download von %2. %3</translation>
    </message>
    <message>
        <source>Download it? [y/N] </source>
        <translation>Herunterladen? [y/N] </translation>
    </message>
</context>
<context>
    <name>retort::ModelTurn</name>
    <message>
        <source>No model is set up. Choose one in Settings.</source>
        <translation>Es ist kein Modell eingerichtet. Wählen Sie eines in den Einstellungen.</translation>
    </message>
    <message>
        <source>This server&apos;s first model runs at %1, not on this computer. Choose a model by its name.</source>
        <translation>Das erste Modell dieses Servers läuft bei %1, nicht auf diesem Computer. Wählen Sie ein Modell anhand seines Namens.</translation>
    </message>
    <message>
        <source>The reply began to repeat itself, and was stopped there.</source>
        <translation>Die Antwort begann sich zu wiederholen und wurde an dieser Stelle gestoppt.</translation>
    </message>
    <message>
        <source>%1 named no single speaker, so the next in order speaks.</source>
        <translation>%1 hat keinen eindeutigen Sprecher genannt, daher spricht der Nächste in der Reihe.</translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, and the model wrote no summary. Its older part is left out of the requests.</source>
        <translation>Der Chat ist zu lang für den Kontext des Modells, und das Modell hat keine Zusammenfassung geschrieben. Der ältere Teil wird in den Anfragen ausgelassen.</translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, so the model now gets a summary of its older part.</source>
        <translation>Der Chat ist zu lang für den Kontext des Modells, daher erhält es nun eine Zusammenfassung des älteren Teils.</translation>
    </message>
</context>
<context>
    <name>retort::MovedFigures</name>
    <message>
        <source>No figure could be matched with the earlier run by its label, so none is said to have moved.</source>
        <translation>Keine Zahl ließ sich über ihre Bezeichnung dem früheren Lauf zuordnen, daher wird keine als geändert gemeldet.</translation>
    </message>
    <message>
        <source>Of the figures that have the same label in both runs, %L1 moved and %L2 stayed the same.</source>
        <translation>Zahlen mit derselben Bezeichnung in beiden Läufen: %L1 geändert, %L2 unverändert.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 auf %3</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::NamePicker</name>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>file</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>retort::NetworkGate</name>
    <message>
        <source>Connections can be opened only while a cell runs.</source>
        <translation>Verbindungen lassen sich nur öffnen, während eine Zelle läuft.</translation>
    </message>
    <message>
        <source>It names no other computer. For a server on this one, use and allow %1.</source>
        <translation>Die Adresse nennt keinen anderen Computer. Für einen Server auf diesem verwenden und erlauben Sie %1.</translation>
    </message>
    <message>
        <source>Too many hosts were waiting for an answer. Ask for fewer at a time.</source>
        <translation>Zu viele Hosts warteten auf eine Antwort. Fragen Sie weniger auf einmal an.</translation>
    </message>
    <message>
        <source>One run may reach %1 addresses. Use several runs.</source>
        <translation>Ein Lauf darf %1 Adressen erreichen. Verwenden Sie mehrere Läufe.</translation>
    </message>
</context>
<context>
    <name>retort::NetworkPage</name>
    <message>
        <source>Allowed in this chat</source>
        <translation>In diesem Chat erlaubt</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Immer erlaubt</translation>
    </message>
    <message>
        <source>Code can send anything in its folder to these hosts. You are asked about all others. Changes here take effect at once.</source>
        <translation>Code kann alles aus seinem Ordner an diese Hosts senden. Bei allen anderen werden Sie gefragt. Änderungen hier gelten sofort.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>A host, or a host and port:</source>
        <translation>Ein Host, oder Host und Port:</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
</context>
<context>
    <name>retort::NewDataCheck</name>
    <message>
        <source>“%1” takes the place of “%2”.</source>
        <translation>„%1“ ersetzt „%2“.</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>No code has succeeded in this chat, so there is nothing to repeat.</source>
        <translation>In diesem Chat war kein Code erfolgreich, daher gibt es nichts zu wiederholen.</translation>
    </message>
</context>
<context>
    <name>retort::NewDataRun</name>
    <message>
        <source>An earlier analysis, run again on new data.</source>
        <translation>Eine frühere Analyse, mit neuen Daten erneut ausgeführt.</translation>
    </message>
    <message>
        <source>“%1” is a new version.</source>
        <translation>„%1“ ist eine neue Version.</translation>
    </message>
    <message>
        <source>“%1” takes the place of “%2”.</source>
        <translation>„%1“ tritt an die Stelle von „%2“.</translation>
    </message>
    <message>
        <source>The questions, and the titles and labels that the code spells out, are as first written.</source>
        <translation>Die Fragen sowie die Titel und Beschriftungen, die im Code stehen, sind wie ursprünglich geschrieben.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>%1 konnte nicht kopiert werden: %2.</translation>
    </message>
    <message>
        <source>The answers cannot be written anew, since the chat has no model.</source>
        <translation>Die Antworten können nicht neu geschrieben werden, da der Chat kein Modell hat.</translation>
    </message>
    <message>
        <source>The answers cannot be written anew, since the chat shares only names and types with the model.</source>
        <translation>Die Antworten können nicht neu geschrieben werden, da der Chat nur Namen und Typen an das Modell weitergibt.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>names of files, and a chat&apos;s title</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cell %L1 of %L2 failed on the new data, so the run ends there.</source>
        <translation>Zelle %L1 von %L2 ist an den neuen Daten gescheitert, daher endet der Lauf dort.</translation>
    </message>
    <message>
        <source>It may need something that an earlier cell did before failing: cells that failed are not repeated.</source>
        <translation>Sie braucht vielleicht etwas, das eine frühere Zelle vor ihrem Fehler getan hat: Fehlgeschlagene Zellen werden nicht wiederholt.</translation>
    </message>
    <message>
        <source>The model writes the answer anew, from these outputs.</source>
        <translation>Das Modell schreibt die Antwort anhand dieser Ausgaben neu.</translation>
    </message>
</context>
<context>
    <name>retort::NotebookCell</name>
    <message>
        <source>Text cell</source>
        <translation>Textzelle</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>Run cell %1</source>
        <translation>Zelle %1 ausführen</translation>
    </message>
    <message>
        <source>Running, or waiting its turn</source>
        <translation>Läuft oder wartet auf die Ausführung</translation>
    </message>
    <message>
        <source>This code has run</source>
        <translation>Dieser Code wurde ausgeführt</translation>
    </message>
    <message>
        <source>This code did not succeed</source>
        <translation>Dieser Code war nicht erfolgreich</translation>
    </message>
</context>
<context>
    <name>retort::NotebookReader</name>
    <message>
        <source>It is larger than %1 MiB. Clear its outputs in Jupyter.</source>
        <translation>Die Datei ist größer als %1 MiB. Löschen Sie die Ausgaben darin in Jupyter.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>Die Datei ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>Die Datei ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>It has format %1, and Retort reads format 4. Save it again in Jupyter.</source>
        <translation>Die Datei hat Format %1, Retort liest aber Format 4. Speichern Sie sie in Jupyter erneut.</translation>
    </message>
    <message>
        <source>It has no list of cells.</source>
        <translation>Die Datei enthält keine Liste von Zellen.</translation>
    </message>
    <message>
        <source>It is written in %1, which Retort cannot run.</source>
        <translation>Das Notebook ist in %1 geschrieben, was Retort nicht ausführen kann.</translation>
    </message>
    <message>
        <source>It has more than %L1 cells.</source>
        <translation>Das Notebook hat mehr als %L1 Zellen.</translation>
    </message>
    <message>
        <source>Cell %1 is not code, Markdown or raw text.</source>
        <translation>Zelle %1 ist weder Code noch Markdown noch Rohtext.</translation>
    </message>
    <message>
        <source>Cell %1 has no source text.</source>
        <translation>Zelle %1 hat keinen Quelltext.</translation>
    </message>
    <message>
        <source>Cell %1 is longer than the %L2 characters that a cell may have.</source>
        <translation>Zelle %1 ist länger als die %L2 Zeichen, die eine Zelle haben darf.</translation>
    </message>
    <message>
        <source>Its cells have more than %L1 characters.</source>
        <translation>Die Zellen haben zusammen mehr als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>Cannot open %1 as a notebook. %2</source>
        <translation>%1 kann nicht als Notebook geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation>%1 kann nicht gelesen werden: Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::NotebookSheet</name>
    <message>
        <source>Notebook</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>This notebook has no cells.</source>
        <translation>Dieses Notebook hat keine Zellen.</translation>
    </message>
</context>
<context>
    <name>retort::NoticeRow</name>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Undo again</source>
        <translation>Erneut rückgängig</translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation>Variablen neu aufbauen…</translation>
    </message>
    <message>
        <source>Bring them back…</source>
        <translation>Zurückholen…</translation>
    </message>
    <message>
        <source>Allow files…</source>
        <translation>Dateien erlauben…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Send the output</source>
        <translation>Ausgabe senden</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Ohne Ausgabe fortfahren</translation>
    </message>
    <message>
        <source>Change the cap…</source>
        <translation>Limit ändern…</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>Version %1 von %2</translation>
    </message>
    <message>
        <source>Show the next version of the chat from here</source>
        <translation>Die nächste Version des Chats ab hier anzeigen</translation>
    </message>
</context>
<context>
    <name>retort::OpenChats</name>
    <message>
        <source>A stored chat keeps its workspace, unless that has been renamed, replaced or removed.</source>
        <translation>Ein gespeicherter Chat behält seinen Arbeitsordner, sofern dieser nicht umbenannt, ersetzt oder entfernt wurde.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Readable</source>
        <translation>Lesbar</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>What left this machine</source>
        <translation>Was diesen Computer verlassen hat</translation>
    </message>
    <message>
        <source>Copied, with nothing folded or left out.</source>
        <translation>Kopiert, ohne etwas einzuklappen oder auszulassen.</translation>
    </message>
    <message>
        <source>Save what was sent</source>
        <translation>Gesendetes speichern</translation>
    </message>
    <message>
        <source>Form of the request</source>
        <translation>Darstellung der Anfrage</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>Was gesendet wurde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Requests to models, connections, queries and tool calls appear here.</source>
        <translation>Hier erscheinen Anfragen an Modelle, Verbindungen, Abfragen und Werkzeugaufrufe.</translation>
    </message>
    <message>
        <source>Keys are removed. Copy and Save as give the whole body.</source>
        <translation>Schlüssel sind entfernt. „Kopieren“ und „Speichern unter“ liefern den ganzen Inhalt.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingList</name>
    <message>
        <source>Database queries</source>
        <translation>Datenbankabfragen</translation>
    </message>
    <message>
        <source>Queries that were not sent</source>
        <translation>Nicht gesendete Abfragen</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Werkzeugaufrufe</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Connections that were not made</source>
        <translation>Nicht hergestellte Verbindungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingNotes</name>
    <message>
        <source>This chat ran on E2B. Its code and the files of its workspace went there.</source>
        <translation>Dieser Chat lief auf E2B. Sein Code und die Dateien seines Arbeitsordners wurden dorthin gesendet.</translation>
    </message>
    <message>
        <source>This chat ran in a container that was given its code and a copy of its files. If the engine is remote, they went to that machine.</source>
        <translation>Dieser Chat lief in einem Container, der seinen Code und eine Kopie seiner Dateien erhielt. Ist die Engine entfernt, gingen sie an jenen Rechner.</translation>
    </message>
    <message>
        <source>This chat ran in host mode. Retort does not see the connections that code makes there.</source>
        <translation>Dieser Chat lief im Host-Modus. Retort sieht die Verbindungen nicht, die Code dort herstellt.</translation>
    </message>
    <message>
        <source>This chat ran in a sandbox with a network of its own. Retort does not see the connections that code makes there.</source>
        <translation>Dieser Chat lief in einer Sandbox mit eigenem Netzwerk. Retort sieht die Verbindungen nicht, die Code dort herstellt.</translation>
    </message>
    <message>
        <source>The oldest requests are gone, because a chat keeps at most %1 MiB of them.</source>
        <translation>Die ältesten Anfragen fehlen, weil ein Chat höchstens %1 MiB davon aufbewahrt.</translation>
    </message>
    <message>
        <source>This chat has answers to requests that were not recorded.</source>
        <translation>Dieser Chat enthält Antworten auf Anfragen, die nicht aufgezeichnet wurden.</translation>
    </message>
    <message>
        <source>Some requests are missing, because they could not be written to disk.</source>
        <translation>Einige Anfragen fehlen, weil sie nicht auf den Datenträger geschrieben werden konnten.</translation>
    </message>
    <message>
        <source>Some requests are missing, because their record was cut short or damaged.</source>
        <translation>Einige Anfragen fehlen, weil ihre Aufzeichnung abgeschnitten oder beschädigt ist.</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingText</name>
    <message>
        <source>Requests to models elsewhere: %L1. To models on this machine: %L2. Hosts reached: %L3. Tool calls: %L4.</source>
        <translation>Anfragen an externe Modelle: %L1. An Modelle auf diesem Computer: %L2. Erreichte Hosts: %L3. Werkzeugaufrufe: %L4.</translation>
    </message>
    <message>
        <source>Statements to databases: %L1.</source>
        <translation>SQL-Anweisungen an Datenbanken: %L1.</translation>
    </message>
    <message>
        <source>Request for an answer</source>
        <translation>Anfrage nach einer Antwort</translation>
    </message>
    <message>
        <source>Request for a review</source>
        <translation>Anfrage nach einer Prüfung</translation>
    </message>
    <message>
        <source>Request for the next speaker</source>
        <translation>Anfrage nach dem nächsten Sprecher</translation>
    </message>
    <message>
        <source>Request for a summary</source>
        <translation>Anfrage nach einer Zusammenfassung</translation>
    </message>
    <message>
        <source>Question about the server&apos;s models</source>
        <translation>Frage nach den Modellen des Servers</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, über %2</translation>
    </message>
    <message>
        <source>%1, on this machine</source>
        <translation>%1, auf diesem Computer</translation>
    </message>
    <message>
        <source>A key stood in the body. It was sent, and is removed only from this record.</source>
        <translation>Im Inhalt stand ein Schlüssel. Er wurde gesendet und ist nur aus dieser Aufzeichnung entfernt.</translation>
    </message>
    <message>
        <source>%L1 more characters</source>
        <translation>%L1 weitere Zeichen</translation>
    </message>
    <message>
        <source>%1 was reached.</source>
        <translation>%1 wurde erreicht.</translation>
    </message>
    <message>
        <source>%1 was refused.</source>
        <translation>%1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>%1 was blocked.</source>
        <translation>%1 wurde blockiert.</translation>
    </message>
    <message>
        <source>%1 was not reached, because the question about it went unanswered.</source>
        <translation>%1 wurde nicht erreicht, weil die Rückfrage dazu unbeantwortet blieb.</translation>
    </message>
    <message>
        <source>%1 was allowed, but could not be reached.</source>
        <translation>%1 war erlaubt, aber nicht erreichbar.</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation>Kein Ergebnis: %1</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>Argumente: %1</translation>
    </message>
</context>
<context>
    <name>retort::OutputItems</name>
    <message numerus="yes">
        <source>… %n more output(s)</source>
        <translation>
            <numerusform>… %n weitere Ausgabe</numerusform>
            <numerusform>… %n weitere Ausgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all output</source>
        <translation>Ganze Ausgabe anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s)</source>
        <translation>
            <numerusform>… %Ln weitere Zeile</numerusform>
            <numerusform>… %Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation>Hier wird nur der Anfang angezeigt.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
</context>
<context>
    <name>retort::OutputPane</name>
    <message>
        <source>Enlarge this pane</source>
        <translation>Diesen Bereich vergrößern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Hide this pane</source>
        <translation>Diesen Bereich ausblenden</translation>
    </message>
</context>
<context>
    <name>retort::OutputView</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
</context>
<context>
    <name>retort::PackagesPage</name>
    <message>
        <source>%1 (needed by another)</source>
        <translation>%1 (von einem anderen benötigt)</translation>
    </message>
    <message>
        <source>Installed in this chat</source>
        <translation>In diesem Chat installiert</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Kept for all chats</source>
        <translation>Für alle Chats behalten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>What code installs belongs to its chat. Keep downloads a package afresh for all chats.</source>
        <translation>Was Code installiert, gehört zu seinem Chat. „Behalten“ lädt ein Paket für alle Chats neu herunter.</translation>
    </message>
    <message>
        <source>Installing %1…</source>
        <translation>%1 wird installiert…</translation>
    </message>
</context>
<context>
    <name>retort::Page</name>
    <message>
        <source>A page of more than %1 MiB is not drawn.</source>
        <translation>Eine Seite mit mehr als %1 MiB wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>An Altair page needs the chart renderer. Download it, and save again.</source>
        <translation>Eine Altair-Seite braucht den Diagramm-Renderer. Laden Sie ihn herunter und speichern Sie erneut.</translation>
    </message>
</context>
<context>
    <name>retort::PageCanvas</name>
    <message>
        <source>Interactive page %1</source>
        <translation>Interaktive Seite %1</translation>
    </message>
    <message>
        <source>Pages have no network and no files, so this one lacks %1.</source>
        <translation>Seiten haben keinen Zugriff auf Netzwerk und Dateien, daher muss diese ohne %1 auskommen.</translation>
    </message>
</context>
<context>
    <name>retort::PagePictures</name>
    <message>
        <source>The chart renderer sent a damaged picture.</source>
        <translation>Der Diagramm-Renderer hat ein beschädigtes Bild gesendet.</translation>
    </message>
    <message>
        <source>The page never finished loading, so it was ended.</source>
        <translation>Die Seite wurde nie fertig geladen und daher beendet.</translation>
    </message>
</context>
<context>
    <name>retort::PageRenderer</name>
    <message>
        <source>The chart renderer could not start: %1</source>
        <translation>Der Diagramm-Renderer konnte nicht starten: %1</translation>
    </message>
    <message>
        <source>The chart renderer needs system libraries that are missing: %1. On Debian or Ubuntu, run “sudo apt install %2”.</source>
        <translation>Dem Diagramm-Renderer fehlen Systembibliotheken: %1. Führen Sie unter Debian oder Ubuntu „sudo apt install %2“ aus.</translation>
    </message>
    <message>
        <source>The chart renderer stopped answering, so it was ended.</source>
        <translation>Der Diagramm-Renderer hat nicht mehr geantwortet und wurde daher beendet.</translation>
    </message>
    <message>
        <source>Pages with scripts are drawn only in the local sandbox, which this system does not have.</source>
        <translation>Seiten mit Skripten werden nur in der lokalen Sandbox gezeichnet, die es auf diesem System nicht gibt.</translation>
    </message>
    <message>
        <source>The chart renderer is not installed. “retort setup” gets it.</source>
        <translation>Der Diagramm-Renderer ist nicht installiert. „retort setup“ holt ihn.</translation>
    </message>
    <message>
        <source>The chart renderer crashed, or needed more than %1 MiB of memory.</source>
        <translation>Der Diagramm-Renderer ist abgestürzt oder brauchte mehr als %1 MiB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Downloading the chart renderer…</source>
        <translation>Der Diagramm-Renderer wird heruntergeladen…</translation>
    </message>
    <message>
        <source>The chart renderer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>Der Diagramm-Renderer konnte nicht installiert werden. Prüfen Sie die Verbindung, den freien Speicherplatz und den Paketindex von pip.</translation>
    </message>
</context>
<context>
    <name>retort::PageView</name>
    <message>
        <source>Formatted contents</source>
        <translation>Formatierter Inhalt</translation>
    </message>
</context>
<context>
    <name>retort::PastActions</name>
    <message>
        <source>The undo can itself be undone.</source>
        <translation>Auch das lässt sich wieder zurücknehmen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo this run?</source>
        <translation>Diesen Lauf rückgängig machen?</translation>
    </message>
    <message>
        <source>Rewind to before this message?</source>
        <translation>Bis vor diese Nachricht zurückspulen?</translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version, with its files.</source>
        <translation>Der Chat ab hier wird samt Dateien als andere Version aufbewahrt.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>Go to the other version?</source>
        <translation>Zur anderen Version wechseln?</translation>
    </message>
    <message>
        <source>Other code ran there, so its files and variables differ.</source>
        <translation>Dort lief anderer Code, daher weichen Dateien und Variablen ab.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Only the messages</source>
        <translation>Nur die Nachrichten</translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to rebuild.</source>
        <translation>In diesem Chat lief kein Code bis zum Ende, daher gibt es nichts neu aufzubauen.</translation>
    </message>
    <message>
        <source>Rebuild the variables?</source>
        <translation>Variablen neu aufbauen?</translation>
    </message>
    <message>
        <source>The files stay as they are.</source>
        <translation>Die Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Neu aufbauen</translation>
    </message>
</context>
<context>
    <name>retort::PdfPreview</name>
    <message>
        <source>Page of %1</source>
        <translation>Seite aus %1</translation>
    </message>
    <message>
        <source>Drawing the page…</source>
        <translation>Seite wird gezeichnet…</translation>
    </message>
    <message>
        <source>This document cannot be shown. You can still save it.</source>
        <translation>Dieses Dokument kann nicht angezeigt werden. Sie können es trotzdem speichern.</translation>
    </message>
    <message>
        <source>This page cannot be drawn.</source>
        <translation>Diese Seite kann nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>The layout is approximate.</source>
        <translation>Das Layout ist nur angenähert.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>retort::PictureCache</name>
    <message>
        <source>At %1 × %2 pixels, this picture is too large to show. You can still save it.</source>
        <translation>Mit %1 × %2 Pixeln ist dieses Bild zu groß zum Anzeigen. Sie können es trotzdem speichern.</translation>
    </message>
    <message>
        <source>This picture is damaged and cannot be shown.</source>
        <translation>Dieses Bild ist beschädigt und kann nicht angezeigt werden.</translation>
    </message>
    <message>
        <source>The program retort-svg is missing. Install Retort again.</source>
        <translation>Das Programm retort-svg fehlt. Installieren Sie Retort neu.</translation>
    </message>
    <message>
        <source>This drawing takes too long to show. You can still save it.</source>
        <translation>Das Anzeigen dieser Zeichnung dauert zu lange. Sie können sie trotzdem speichern.</translation>
    </message>
    <message>
        <source>This file is too large to show. You can still save it.</source>
        <translation>Diese Datei ist zu groß zum Anzeigen. Sie können sie trotzdem speichern.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF or SVG picture.</source>
        <translation>Dies ist kein PNG-, JPEG-, GIF- oder SVG-Bild.</translation>
    </message>
</context>
<context>
    <name>retort::PictureView</name>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
</context>
<context>
    <name>retort::ProcessSandbox</name>
    <message>
        <source>The sandbox did not start in time. Try again, or choose another Python interpreter.</source>
        <translation>Die Sandbox ist nicht rechtzeitig gestartet. Versuchen Sie es erneut oder wählen Sie einen anderen Python-Interpreter.</translation>
    </message>
    <message>
        <source>%1 did not start Python. Name the interpreter itself. %2</source>
        <translation>%1 hat Python nicht gestartet. Geben Sie den Interpreter selbst an. %2</translation>
    </message>
    <message>
        <source>Out of memory: the code asked for more than the limit of %1 MiB. Work on less data at a time, or raise the memory limit.</source>
        <translation>Zu wenig Arbeitsspeicher: Der Code hat mehr als das Limit von %1 MiB angefordert. Verarbeiten Sie weniger Daten auf einmal oder erhöhen Sie das Arbeitsspeicherlimit.</translation>
    </message>
    <message>
        <source>Python did not start. Check that it is version 3.11 or later, or choose another interpreter. %1</source>
        <translation>Python ist nicht gestartet. Prüfen Sie, ob es Version 3.11 oder neuer ist, oder wählen Sie einen anderen Interpreter. %1</translation>
    </message>
    <message>
        <source>a cgroup</source>
        <translation>eine cgroup</translation>
    </message>
    <message>
        <source>a job object</source>
        <translation>ein Auftragsobjekt</translation>
    </message>
    <message>
        <source>Threads are not limited.</source>
        <translation>Threads sind nicht begrenzt.</translation>
    </message>
    <message>
        <source>a watchdog</source>
        <translation>eine Überwachung</translation>
    </message>
    <message>
        <source>Memory and processes are measured rather than capped, so code can pass their limits for a moment.</source>
        <translation>Arbeitsspeicher und Prozesse werden gemessen statt begrenzt, daher kann Code die Limits kurz überschreiten.</translation>
    </message>
    <message>
        <source>That Python is inside the workspace, where code could change it and so run unseen later. Choose an interpreter outside %1.</source>
        <translation>Dieses Python liegt im Arbeitsordner, wo Code es ändern und so später unbemerkt laufen könnte. Wählen Sie einen Interpreter außerhalb von %1.</translation>
    </message>
    <message>
        <source>The sandbox ended unexpectedly. %1</source>
        <translation>Die Sandbox wurde unerwartet beendet. %1</translation>
    </message>
</context>
<context>
    <name>retort::ProfileBar</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>Diese Einstellungen unter einem Namen speichern</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>Das Profil „%1“ löschen?</translation>
    </message>
    <message>
        <source>Chats that use its model keep it.</source>
        <translation>Chats, die sein Modell nutzen, behalten es.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>Name des Profils:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Replace the profile “%1”?</source>
        <translation>Das Profil „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>It gets the settings shown here.</source>
        <translation>Es erhält die hier gezeigten Einstellungen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>retort::ProfileDialog</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Sent to the model</source>
        <translation>An das Modell</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Send names and types only, with no values, in this chat</source>
        <translation>In diesem Chat nur Namen und Typen senden, keine Werte</translation>
    </message>
    <message>
        <source>Views of the attachment</source>
        <translation>Ansichten des Anhangs</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>File in the folder</source>
        <translation>Datei im Ordner</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>No text was found. The pages may be scans.</source>
        <translation>Es wurde kein Text gefunden. Die Seiten könnten Scans sein.</translation>
    </message>
    <message>
        <source>It begins:</source>
        <translation>Der Anfang:</translation>
    </message>
    <message>
        <source>What the model will be sent</source>
        <translation>Was an das Modell gesendet wird</translation>
    </message>
    <message>
        <source>This goes with your message, shortened if the model has little room. The file itself is not sent, unless it is a picture and the model can see. What code prints is sent too.</source>
        <translation>Dies wird mit Ihrer Nachricht gesendet, gekürzt, falls das Modell wenig Platz hat. Die Datei selbst wird nicht gesendet, außer sie ist ein Bild und das Modell kann sehen. Was Code ausgibt, wird ebenfalls gesendet.</translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation>Lesen, %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading was cancelled. The file is attached all the same.</source>
        <translation>Das Lesen wurde abgebrochen. Die Datei wird trotzdem angehängt.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Undo corrections</source>
        <translation>Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>Outline and first text</source>
        <translation>Gliederung und Textanfang</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>retort::ProfileRules</name>
    <message>
        <source>A profile&apos;s name has from 1 to %1 characters.</source>
        <translation>Ein Profilname hat 1 bis %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>retort::ProposalPages</name>
    <message>
        <source>Proposed code</source>
        <translation>Vorgeschlagener Code</translation>
    </message>
    <message>
        <source>Code that the model proposes opens here.</source>
        <translation>Code, den das Modell vorschlägt, öffnet sich hier.</translation>
    </message>
    <message>
        <source>Your edits appear here, and what the model changed since its previous attempt.</source>
        <translation>Hier erscheinen Ihre Änderungen und was das Modell seit seinem vorigen Versuch geändert hat.</translation>
    </message>
    <message>
        <source>Your edit, against the proposal</source>
        <translation>Ihre Bearbeitung im Vergleich zum Vorschlag</translation>
    </message>
    <message>
        <source>The proposal, against the previous attempt</source>
        <translation>Der Vorschlag im Vergleich zum vorigen Versuch</translation>
    </message>
</context>
<context>
    <name>retort::ProvenExport</name>
    <message>
        <source>It has no code to run.</source>
        <translation>Es enthält keinen Code zum Ausführen.</translation>
    </message>
    <message>
        <source>Replaying the script in a fresh sandbox…</source>
        <translation>Das Skript wird in einer frischen Sandbox wiederholt…</translation>
    </message>
    <message>
        <source>A cell clears the output, so what came before it was not compared.</source>
        <translation>Eine Zelle löscht die Ausgabe, daher wurde das Vorangegangene nicht verglichen.</translation>
    </message>
    <message>
        <source>Replaying the script without the cells that failed…</source>
        <translation>Das Skript wird ohne die fehlgeschlagenen Zellen wiederholt…</translation>
    </message>
    <message numerus="yes">
        <source>The script cannot run %n cell(s) that did not finish or are in another language.</source>
        <translation>
            <numerusform>Das Skript kann %n Zelle nicht ausführen, die nicht zu Ende lief oder in einer anderen Sprache geschrieben ist.</numerusform>
            <numerusform>Das Skript kann %n Zellen nicht ausführen, die nicht zu Ende liefen oder in einer anderen Sprache geschrieben sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Writing the zip…</source>
        <translation>Zip-Datei wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>retort::PythonPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Python and the analysis packages are installed.</source>
        <translation>Python und die Analysepakete sind installiert.</translation>
    </message>
    <message>
        <source>Installing Python…</source>
        <translation>Python wird installiert…</translation>
    </message>
    <message>
        <source>Retort&apos;s Python lacks analysis packages that this version adds. Updating it restarts the sandboxes of open chats.</source>
        <translation>Dem Python von Retort fehlen Analysepakete, die mit dieser Version hinzukommen. Beim Aktualisieren starten die Sandboxes offener Chats neu.</translation>
    </message>
    <message>
        <source>Update Python</source>
        <translation>Python aktualisieren</translation>
    </message>
    <message>
        <source>Retort can install a Python of its own, with pandas, matplotlib and the other analysis packages. Settings also takes an interpreter or virtual environment of yours.</source>
        <translation>Retort kann ein eigenes Python mit pandas, matplotlib und den anderen Analysepaketen installieren. In den Einstellungen können Sie auch Ihren Interpreter oder Ihre virtuelle Umgebung angeben.</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>Python installieren</translation>
    </message>
</context>
<context>
    <name>retort::PythonSetup</name>
    <message>
        <source>Setting up Python needs uv, which was not found. Install uv, or choose your own Python.</source>
        <translation>Zum Einrichten von Python wird uv benötigt, das nicht gefunden wurde. Installieren Sie uv oder wählen Sie Ihr eigenes Python.</translation>
    </message>
    <message>
        <source>Another Retort is setting up Python. Wait until it has finished.</source>
        <translation>Ein anderes Retort richtet gerade Python ein. Warten Sie, bis es fertig ist.</translation>
    </message>
    <message>
        <source>Nothing can be written to %1. Check its permissions and the free space.</source>
        <translation>In %1 kann nichts geschrieben werden. Prüfen Sie die Berechtigungen und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Finding a Python…</source>
        <translation>Python wird gesucht…</translation>
    </message>
    <message>
        <source>The analysis packages could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>Die Analysepakete konnten nicht installiert werden. Prüfen Sie die Verbindung, den freien Speicherplatz und den Index von pip.</translation>
    </message>
    <message>
        <source>Installing the analysis packages…</source>
        <translation>Analysepakete werden installiert…</translation>
    </message>
    <message>
        <source>No suitable Python was found, and none could be downloaded. Check the connection, or install Python 3.11 or later.</source>
        <translation>Es wurde kein geeignetes Python gefunden, und keines ließ sich herunterladen. Prüfen Sie die Verbindung oder installieren Sie Python 3.11 oder neuer.</translation>
    </message>
    <message>
        <source>The Python that was found lacks parts that Retort needs. Install a complete one, and put it first on PATH.</source>
        <translation>Dem gefundenen Python fehlen Teile, die Retort braucht. Installieren Sie ein vollständiges und setzen Sie es im PATH an die erste Stelle.</translation>
    </message>
    <message>
        <source>Checking Python…</source>
        <translation>Python wird geprüft…</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation>%1 konnte nicht ersetzt werden. Löschen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 could not be started (%2). Install it again.</source>
        <translation>%1 konnte nicht gestartet werden (%2). Installieren Sie es neu.</translation>
    </message>
</context>
<context>
    <name>retort::QueryWords</name>
    <message>
        <source>%L1 row in %L2 s</source>
        <translation>%L1 Zeile in %L2 s</translation>
    </message>
    <message>
        <source>%L1 rows in %L2 s</source>
        <translation>%L1 Zeilen in %L2 s</translation>
    </message>
    <message>
        <source>written</source>
        <translation>geschrieben</translation>
    </message>
    <message>
        <source>written, rows changed: %L1</source>
        <translation>geschrieben, geänderte Zeilen: %L1</translation>
    </message>
    <message>
        <source>a write that failed</source>
        <translation>ein fehlgeschlagener Schreibvorgang</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>verweigert</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>a write that was stopped, and may have taken effect</source>
        <translation>ein gestoppter Schreibvorgang, der wirksam geworden sein kann</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>a write whose outcome is not known</source>
        <translation>ein Schreibvorgang mit unbekanntem Ausgang</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>gesendet</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>What was written to a database cannot be undone: %1.</source>
        <translation>Was in eine Datenbank geschrieben wurde, lässt sich nicht rückgängig machen: %1.</translation>
    </message>
</context>
<context>
    <name>retort::QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>Wartende Nachrichten</translation>
    </message>
    <message>
        <source>Not sent:</source>
        <translation>Nicht gesendet:</translation>
    </message>
    <message>
        <source>Queued:</source>
        <translation>Wartet:</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Jetzt senden</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Put it back in the message box</source>
        <translation>Zurück ins Nachrichtenfeld legen</translation>
    </message>
</context>
<context>
    <name>retort::ReaderChannel</name>
    <message>
        <source>The file changed while it was read. Try again.</source>
        <translation>Die Datei wurde während des Lesens geändert. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>retort::ReaderProcess</name>
    <message>
        <source>The file is damaged, or needs more than %1 MiB of memory.</source>
        <translation>Die Datei ist beschädigt oder braucht mehr als %1 MiB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The answer is too large.</source>
        <translation>Die Antwort ist zu groß.</translation>
    </message>
    <message>
        <source>Reading it took too long.</source>
        <translation>Das Lesen dauerte zu lange.</translation>
    </message>
</context>
<context>
    <name>retort::Remedy</name>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=dotnet to have it in the default image.</source>
        <translation>Dieses Image kann %1 nicht ausführen. Wählen Sie eines mit %2, oder starten Sie Retort mit RETORT_IMAGE_VARIANT=dotnet, damit das Standard-Image es enthält.</translation>
    </message>
    <message>
        <source>a Jupyter kernel</source>
        <translation>Jupyter-Kernel</translation>
    </message>
    <message>
        <source>%1 needs its Jupyter kernel, %2. In R, run install.packages(&apos;IRkernel&apos;); IRkernel::installspec(), or run “packaging/dev r” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation>%1 braucht seinen Jupyter-Kernel, %2. Führen Sie in R install.packages(&apos;IRkernel&apos;); IRkernel::installspec() aus, oder „packaging/dev r“ im Quellordner von Retort. Starten Sie dann die Sandbox neu.</translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=r to have it in the default image.</source>
        <translation>Dieses Image kann %1 nicht ausführen. Wählen Sie eines mit %2, oder starten Sie Retort mit RETORT_IMAGE_VARIANT=r, damit das Standard-Image es enthält.</translation>
    </message>
    <message>
        <source>Retort cannot run %1. Ask for the code in another language, or install a Jupyter kernel for it.</source>
        <translation>Retort kann %1 nicht ausführen. Bitten Sie um den Code in einer anderen Sprache oder installieren Sie einen passenden Jupyter-Kernel.</translation>
    </message>
    <message>
        <source>%1 needs %2. Install it on your PATH, or run “packaging/dev dotnet” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation>%1 braucht %2. Installieren Sie es in Ihrem PATH, oder führen Sie „packaging/dev dotnet“ im Quellordner von Retort aus. Starten Sie dann die Sandbox neu.</translation>
    </message>
    <message>
        <source>%1 needs %2. Install it, then restart the sandbox.</source>
        <translation>%1 braucht %2. Installieren Sie es und starten Sie dann die Sandbox neu.</translation>
    </message>
</context>
<context>
    <name>retort::RememberDialog</name>
    <message>
        <source>Remember this</source>
        <translation>Dies merken</translation>
    </message>
    <message>
        <source>My instructions, for all chats</source>
        <translation>Meine Anweisungen, für alle Chats</translation>
    </message>
    <message>
        <source>This project&apos;s AGENTS.md</source>
        <translation>AGENTS.md dieses Projekts</translation>
    </message>
    <message>
        <source>A new skill of this project</source>
        <translation>Ein neuer Skill dieses Projekts</translation>
    </message>
    <message>
        <source>Such as monthly-report</source>
        <translation>Etwa monats-bericht</translation>
    </message>
    <message>
        <source>What it is for, so that the model knows when to read it</source>
        <translation>Wozu er dient, damit das Modell weiß, wann es ihn lesen soll</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>Was gemerkt werden soll</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Wann nutzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The model is given this in every chat. You can change it in Settings, under Instructions.</source>
        <translation>Das Modell erhält dies in jedem Chat. Sie können es in den Einstellungen unter „Anweisungen“ ändern.</translation>
    </message>
    <message>
        <source>This is saved in .agents/skills. The model reads it when a request in this folder fits.</source>
        <translation>Dies wird in .agents/skills gespeichert. Das Modell liest es, wenn eine Anfrage in diesem Ordner dazu passt.</translation>
    </message>
    <message>
        <source>This is added to AGENTS.md. The model gets it once you approve that whole file.</source>
        <translation>Dies wird zu AGENTS.md hinzugefügt. Das Modell erhält es, sobald Sie die ganze Datei genehmigen.</translation>
    </message>
    <message>
        <source>This is added to AGENTS.md. The model is given it in every chat of this folder.</source>
        <translation>Dies wird zu AGENTS.md hinzugefügt. Das Modell erhält es in jedem Chat dieses Ordners.</translation>
    </message>
    <message>
        <source>Added to your instructions</source>
        <translation>Zu Ihren Anweisungen hinzugefügt</translation>
    </message>
    <message>
        <source>Added to AGENTS.md</source>
        <translation>Zu AGENTS.md hinzugefügt</translation>
    </message>
    <message>
        <source>Saved as a skill</source>
        <translation>Als Skill gespeichert</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Merken</translation>
    </message>
</context>
<context>
    <name>retort::RenderedPage</name>
    <message>
        <source>The chart renderer sent a damaged picture, so the page was ended.</source>
        <translation>Der Diagramm-Renderer hat ein beschädigtes Bild gesendet, daher wurde die Seite beendet.</translation>
    </message>
    <message>
        <source>The page did not answer for %1 s, so it was ended.</source>
        <translation>Die Seite hat %1 s lang nicht geantwortet und wurde daher beendet.</translation>
    </message>
    <message>
        <source>The page crashed or needed more than %1 MiB of memory, so it was ended.</source>
        <translation>Die Seite ist abgestürzt oder brauchte mehr als %1 MiB Arbeitsspeicher und wurde daher beendet.</translation>
    </message>
</context>
<context>
    <name>retort::RendererPanel</name>
    <message>
        <source>Interactive charts need the local sandbox, which this system does not have.</source>
        <translation>Interaktive Diagramme brauchen die lokale Sandbox, die es auf diesem System nicht gibt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Interactive charts and pages need the chart renderer (%1 MB).</source>
        <translation>Interaktive Diagramme und Seiten brauchen den Diagramm-Renderer (%1 MB).</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
</context>
<context>
    <name>retort::ReplayCommand</name>
    <message>
        <source>This chat has queried no database, so name its new data with --attach.</source>
        <translation>Dieser Chat hat keine Datenbank abgefragt, geben Sie seine neuen Daten also mit --attach an.</translation>
    </message>
    <message>
        <source>--report takes a file that ends in .docx, .pdf or .html.</source>
        <translation>--report erwartet eine Datei, die auf .docx, .pdf oder .html endet.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, or it is a folder.</source>
        <translation>%1 kann nicht geschrieben werden: Der zugehörige Ordner fehlt, oder es ist selbst ein Ordner.</translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation>Warnung: Der Host-Modus ist nicht isoliert. Code kann wie Sie Ihre Dateien lesen und ändern und das Netzwerk nutzen.</translation>
    </message>
    <message>
        <source>This chat ran unconfined, and is replayed in the local sandbox. To run it unconfined again, give --sandbox host.</source>
        <translation>Dieser Chat lief nicht isoliert und wird in der lokalen Sandbox wiederholt. Um ihn wieder nicht isoliert auszuführen, geben Sie --sandbox host an.</translation>
    </message>
    <message>
        <source>Nothing was run, because the code may fail on this data or misread it. To run it all the same, give --yes.</source>
        <translation>Es wurde nichts ausgeführt, weil der Code an diesen Daten scheitern oder sie falsch lesen könnte. Um ihn trotzdem auszuführen, geben Sie --yes an.</translation>
    </message>
    <message>
        <source>No report is written, since the run did not finish.</source>
        <translation>Es wird kein Bericht geschrieben, da der Lauf nicht abgeschlossen wurde.</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, matches.</source>
        <translation>Lauf %L1 von %L2, %3, stimmt überein.</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, was not compared in full.</source>
        <translation>Lauf %L1 von %L2, %3, wurde nicht vollständig verglichen.</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, differs.</source>
        <translation>Lauf %L1 von %L2, %3, weicht ab.</translation>
    </message>
    <message>
        <source>Name the chat: retort replay ID [--attach FILE]...</source>
        <translation>Nennen Sie den Chat: retort replay ID [--attach DATEI]...</translation>
    </message>
</context>
<context>
    <name>retort::ReplayPlan</name>
    <message>
        <source>%1 did not finish the first time, and is left out.</source>
        <translation>%1 wurde beim ersten Mal nicht fertig und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 failed for want of a package or a host that the chat got later, and is left out.</source>
        <translation>%1 scheiterte an einem Paket oder Host, den der Chat erst später bekam, und wird ausgelassen.</translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to run again.</source>
        <translation>In diesem Chat ist kein Code bis zum Ende gelaufen, daher gibt es nichts erneut auszuführen.</translation>
    </message>
    <message>
        <source>%1 names the chat&apos;s workspace by its full path, so unconfined it could change the chat&apos;s files. Use a sandbox.</source>
        <translation>%1 nennt den Arbeitsordner des Chats mit vollem Pfad und könnte daher ohne Isolierung die Dateien des Chats ändern. Verwenden Sie eine Sandbox.</translation>
    </message>
    <message>
        <source>The code names the chat&apos;s workspace by its full path, which is out of reach this time.</source>
        <translation>Der Code nennt den Arbeitsordner des Chats mit vollem Pfad, der diesmal nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>The first time, the code reached hosts that were not reopened: %1.</source>
        <translation>Beim ersten Mal erreichte der Code Hosts, die nicht wieder geöffnet wurden: %1.</translation>
    </message>
</context>
<context>
    <name>retort::Replayer</name>
    <message>
        <source>Its queries got their stored results. No database was asked or written to.</source>
        <translation>Die Abfragen erhielten ihre gespeicherten Ergebnisse. Keine Datenbank wurde abgefragt, und in keine wurde geschrieben.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>retort::ReplyStream</name>
    <message>
        <source>%1 sent more than Retort accepts in one piece. Check the base URL, or choose another model.</source>
        <translation>%1 hat mehr gesendet, als Retort am Stück annimmt. Prüfen Sie die Basis-URL oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The connection to %1 closed before the reply was complete. Try again.</source>
        <translation>Die Verbindung zu %1 wurde geschlossen, bevor die Antwort vollständig war. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 sent a damaged piece of the reply. Try again.</source>
        <translation>%1 hat einen beschädigten Teil der Antwort gesendet. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The reply from %1 grew beyond what Retort accepts. Ask for less at a time.</source>
        <translation>Die Antwort von %1 wurde größer, als Retort annimmt. Fragen Sie weniger auf einmal an.</translation>
    </message>
</context>
<context>
    <name>retort::ReportForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Word</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>A PDF needs the PDF writer (%1 MB).</source>
        <translation>Ein PDF braucht den PDF-Generator (%1 MB).</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ReportPartsList</name>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>Ausgabe: %1</translation>
    </message>
    <message>
        <source>What goes in</source>
        <translation>Was hinein soll</translation>
    </message>
</context>
<context>
    <name>retort::RequestGuard</name>
    <message>
        <source>The Host header must name localhost or a loopback address.</source>
        <translation>Der Host-Header muss localhost oder eine Loopback-Adresse nennen.</translation>
    </message>
    <message>
        <source>Web pages may not call this server.</source>
        <translation>Webseiten dürfen diesen Server nicht aufrufen.</translation>
    </message>
    <message>
        <source>Send “Authorization: Bearer TOKEN”, with RETORT_TOKEN or the token that the server printed.</source>
        <translation>Senden Sie „Authorization: Bearer TOKEN“, mit RETORT_TOKEN oder dem Token, das der Server ausgegeben hat.</translation>
    </message>
</context>
<context>
    <name>retort::RequestReader</name>
    <message>
        <source>The body must be a JSON object with an “input”.</source>
        <translation>Der Inhalt muss ein JSON-Objekt mit „input“ sein.</translation>
    </message>
    <message>
        <source>The input and the instructions may have %1 characters. Send longer text as a file.</source>
        <translation>Eingabe und Anweisungen dürfen %1 Zeichen haben. Senden Sie längeren Text als Datei.</translation>
    </message>
    <message>
        <source>“%1” has the wrong type.</source>
        <translation>„%1“ hat den falschen Typ.</translation>
    </message>
    <message>
        <source>Give “previous_response_id” or “conversation”, not both.</source>
        <translation>Geben Sie „previous_response_id“ oder „conversation“ an, nicht beides.</translation>
    </message>
    <message>
        <source>The metadata may have %1 characters.</source>
        <translation>Die Metadaten dürfen %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Background responses are not offered. Keep the connection open, or stream.</source>
        <translation>Hintergrundantworten werden nicht angeboten. Halten Sie die Verbindung offen oder nutzen Sie Streaming.</translation>
    </message>
    <message>
        <source>This agent has its own tools, and calls none of the caller&apos;s.</source>
        <translation>Dieser Agent hat eigene Werkzeuge und ruft keine des Aufrufers auf.</translation>
    </message>
    <message>
        <source>Each item of the input must be a message with the role user, assistant, system or developer.</source>
        <translation>Jedes Element der Eingabe muss eine Nachricht mit der Rolle user, assistant, system oder developer sein.</translation>
    </message>
    <message>
        <source>“input” must be text, or a list of messages that ends with text from the user.</source>
        <translation>„input“ muss Text sein oder eine Liste von Nachrichten, die mit Text des Benutzers endet.</translation>
    </message>
    <message>
        <source>Each part of a message must be input_text, input_file or input_image.</source>
        <translation>Jeder Teil einer Nachricht muss input_text, input_file oder input_image sein.</translation>
    </message>
    <message>
        <source>A picture must be a data URL of a PNG, JPEG, GIF or WebP. The server fetches nothing.</source>
        <translation>Ein Bild muss eine Data-URL eines PNG, JPEG, GIF oder WebP sein. Der Server ruft nichts ab.</translation>
    </message>
    <message>
        <source>Each file needs a “filename” of its own, with no folder in it.</source>
        <translation>Jede Datei braucht einen eigenen „filename“ ohne Ordner.</translation>
    </message>
    <message>
        <source>The content of %1 must be given as Base64 in “file_data”.</source>
        <translation>Der Inhalt von %1 muss als Base64 in „file_data“ angegeben werden.</translation>
    </message>
    <message>
        <source>A request may bring %1 files.</source>
        <translation>Eine Anfrage darf %1 Dateien enthalten.</translation>
    </message>
</context>
<context>
    <name>retort::Rerun</name>
    <message>
        <source>The sandbox ended while the code was run again.</source>
        <translation>Die Sandbox endete, während der Code erneut ausgeführt wurde.</translation>
    </message>
    <message>
        <source>This sandbox cannot run %1.</source>
        <translation>Diese Sandbox kann %1 nicht ausführen.</translation>
    </message>
</context>
<context>
    <name>retort::ResponsesService</name>
    <message>
        <source>The server is shutting down.</source>
        <translation>Der Server wird heruntergefahren.</translation>
    </message>
    <message>
        <source>A request may have %1 MiB.</source>
        <translation>Eine Anfrage darf %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>There is no such response.</source>
        <translation>Diese Antwort gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such route. Ask the agent with POST /v1/responses.</source>
        <translation>Diese Route gibt es nicht. Fragen Sie den Agenten mit POST /v1/responses.</translation>
    </message>
    <message>
        <source>Every sandbox is in use, and too many requests are waiting.</source>
        <translation>Alle Sandboxes sind belegt, und zu viele Anfragen warten.</translation>
    </message>
    <message>
        <source>This Idempotency-Key was used for another request.</source>
        <translation>Dieser Idempotency-Key wurde für eine andere Anfrage verwendet.</translation>
    </message>
    <message>
        <source>This is an automatic retry of a request whose code may have run, so it is not run again. Send it anew if you mean to, with a longer timeout.</source>
        <translation>Dies ist die automatische Wiederholung einer Anfrage, deren Code schon gelaufen sein könnte; er wird daher nicht erneut ausgeführt. Wenn Sie das möchten, senden Sie sie neu, mit längerem Zeitlimit.</translation>
    </message>
    <message>
        <source>There is no such response. The server knows its latest %1, until it ends.</source>
        <translation>Diese Antwort gibt es nicht. Der Server kennt seine letzten %1, bis er beendet wird.</translation>
    </message>
    <message>
        <source>The sandbox has moved on since that response. Continue the conversation&apos;s latest, or start a new one.</source>
        <translation>Die Sandbox hat sich seit dieser Antwort verändert. Setzen Sie bei der neuesten Antwort der Unterhaltung fort oder beginnen Sie eine neue.</translation>
    </message>
    <message>
        <source>This conversation is answering another request. Wait for that one.</source>
        <translation>Diese Unterhaltung beantwortet gerade eine andere Anfrage. Warten Sie diese ab.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>retort::Restore</name>
    <message>
        <source>it is not a path in the workspace</source>
        <translation>kein Pfad im Arbeitsordner</translation>
    </message>
    <message>
        <source>its stored version is damaged</source>
        <translation>die gespeicherte Version ist beschädigt</translation>
    </message>
    <message>
        <source>something else is in its place</source>
        <translation>an dieser Stelle liegt etwas anderes</translation>
    </message>
    <message>
        <source>it cannot be removed</source>
        <translation>lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>that version was not kept</source>
        <translation>diese Version wurde nicht aufbewahrt</translation>
    </message>
    <message>
        <source>%1 was not restored: %2.</source>
        <translation>%1 wurde nicht wiederhergestellt: %2.</translation>
    </message>
    <message>
        <source>The workspace cannot be written: %1.</source>
        <translation>Der Arbeitsordner ist nicht beschreibbar: %1.</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2.</source>
        <translation>%1 konnte nicht wiederhergestellt werden: %2.</translation>
    </message>
    <message>
        <source>it has just been changed</source>
        <translation>wurde gerade geändert</translation>
    </message>
    <message>
        <source>the folder cannot be removed, or has just been added to</source>
        <translation>der Ordner lässt sich nicht entfernen, oder es wurde gerade etwas hineingelegt</translation>
    </message>
</context>
<context>
    <name>retort::RestoreDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Files that go back: %1.</source>
        <translation>Dateien, die zurückgesetzt werden: %1.</translation>
    </message>
    <message>
        <source>Changed since, by you or by a later run: %1.</source>
        <translation>Seither von Ihnen oder einem späteren Lauf geändert: %1.</translation>
    </message>
    <message>
        <source>Overwrite those changes</source>
        <translation>Diese Änderungen überschreiben</translation>
    </message>
    <message>
        <source>No file will change.</source>
        <translation>Keine Datei wird geändert.</translation>
    </message>
    <message>
        <source>Left alone: %1.</source>
        <translation>Bleibt unberührt: %1.</translation>
    </message>
    <message>
        <source>These cannot go back, because a version was not kept: %1.</source>
        <translation>Diese lassen sich nicht zurücksetzen, weil keine Version aufbewahrt wurde: %1.</translation>
    </message>
    <message>
        <source>These cannot go back, because something else is in their place: %1.</source>
        <translation>Diese lassen sich nicht zurücksetzen, weil an ihrer Stelle etwas anderes liegt: %1.</translation>
    </message>
    <message>
        <source>Do the rest without them</source>
        <translation>Den Rest ohne sie zurücksetzen</translation>
    </message>
    <message>
        <source>Otherwise nothing is changed.</source>
        <translation>Andernfalls wird nichts geändert.</translation>
    </message>
    <message>
        <source>Changed while the code ran, by it or by you: %1.</source>
        <translation>Während des Laufs geändert, vom Code oder von Ihnen: %1.</translation>
    </message>
    <message>
        <source>Take those changes back too</source>
        <translation>Auch diese Änderungen zurücknehmen</translation>
    </message>
    <message>
        <source>Otherwise they stay as they are.</source>
        <translation>Andernfalls bleiben sie, wie sie sind.</translation>
    </message>
    <message>
        <source>Otherwise these files stay as they are. Their present versions are kept either way.</source>
        <translation>Sonst bleiben diese Dateien, wie sie sind. Ihre jetzigen Versionen werden in jedem Fall aufbewahrt.</translation>
    </message>
    <message>
        <source>These cells did not finish, so what they did to variables is left out: %1.</source>
        <translation>Diese Zellen liefen nicht zu Ende, daher fehlen ihre Änderungen an Variablen: %1.</translation>
    </message>
    <message>
        <source>The variables go back too, and no cell runs again.</source>
        <translation>Auch die Variablen werden zurückgesetzt, und keine Zelle läuft erneut.</translation>
    </message>
    <message numerus="yes">
        <source>This runs %n cell(s) again, which took %L1 s in all: %2.</source>
        <translation>
            <numerusform>Dies führt %n Zelle erneut aus, die %L1 s gebraucht hat: %2.</numerusform>
            <numerusform>Dies führt %n Zellen erneut aus, die insgesamt %L1 s gebraucht haben: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>They work on a copy of the files, with the network off, and tools answer from their record.</source>
        <translation>Der Code arbeitet ohne Netzwerk auf einer Kopie der Dateien, und Werkzeuge antworten aus ihrer Aufzeichnung.</translation>
    </message>
    <message>
        <source>They work on a copy of the files, but without a sandbox: whatever else they did, they do again.</source>
        <translation>Sie arbeiten mit einer Kopie der Dateien, aber ohne Sandbox: Was sie sonst noch getan haben, tun sie erneut.</translation>
    </message>
    <message>
        <source>Allow the hosts that the code reached before</source>
        <translation>Die Hosts erlauben, die der Code zuvor erreicht hat</translation>
    </message>
    <message>
        <source>Rebuild the variables</source>
        <translation>Variablen neu aufbauen</translation>
    </message>
</context>
<context>
    <name>retort::Restores</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 und %L2 weitere</translation>
    </message>
    <message>
        <source>The files are not restored yet.</source>
        <translation>Die Dateien sind noch nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>Es wurde nichts rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The chat and its files did not go back.</source>
        <translation>Der Chat und seine Dateien wurden nicht zurückgesetzt.</translation>
    </message>
    <message>
        <source>The chat and its files went back to this point.</source>
        <translation>Der Chat und seine Dateien wurden auf diesen Punkt zurückgesetzt.</translation>
    </message>
    <message>
        <source>A run was undone: its changes to files and to variables no longer count.</source>
        <translation>Ein Lauf wurde rückgängig gemacht: Seine Änderungen an Dateien und Variablen gelten nicht mehr.</translation>
    </message>
    <message>
        <source>An undo was taken back.</source>
        <translation>Das Rückgängigmachen wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Entfernt: %1.</translation>
    </message>
    <message>
        <source>Left as they were: %1.</source>
        <translation>Unverändert gelassen: %1.</translation>
    </message>
</context>
<context>
    <name>retort::RowView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Als Text kopieren</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Nachricht kopieren</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Show where a figure comes from</source>
        <translation>Zeigen, woher eine Zahl stammt</translation>
    </message>
</context>
<context>
    <name>retort::RowWidgets</name>
    <message>
        <source>Scroll sideways</source>
        <translation>Seitwärts scrollen</translation>
    </message>
</context>
<context>
    <name>retort::RpcProcess</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>Der Prozess konnte nicht gestartet werden: %1</translation>
    </message>
    <message>
        <source>Its answer made no sense.</source>
        <translation>Die Antwort war unverständlich.</translation>
    </message>
    <message>
        <source>It stopped reading its requests, so it was ended.</source>
        <translation>Der Prozess las seine Anfragen nicht mehr und wurde daher beendet.</translation>
    </message>
    <message>
        <source>It sent a message longer than %1 MiB, so it was ended.</source>
        <translation>Der Prozess sendete eine Nachricht von mehr als %1 MiB und wurde daher beendet.</translation>
    </message>
    <message>
        <source>It sent an answer that is not valid JSON, so it was ended.</source>
        <translation>Der Prozess hat eine Antwort gesendet, die kein gültiges JSON ist, und wurde daher beendet.</translation>
    </message>
    <message>
        <source>It sent a flood of output that nobody asked for, so it was ended.</source>
        <translation>Der Prozess sendete eine Flut unverlangter Ausgaben und wurde daher beendet.</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>Der Prozess endete mit Exit-Status %1.</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Der Prozess wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>%1 Its last words: %2</source>
        <translation>%1 Letzte Ausgabe: %2</translation>
    </message>
</context>
<context>
    <name>retort::Rules</name>
    <message>
        <source>Stopped: this chat has used %L1 tokens, and its cap is %L2. Raise the cap to go on.</source>
        <translation>Gestoppt: Dieser Chat hat %L1 Tokens verbraucht, sein Limit ist %L2. Erhöhen Sie das Limit, um fortzufahren.</translation>
    </message>
    <message>
        <source>This chat shares only names and types. The model has not seen the output above.</source>
        <translation>Dieser Chat gibt nur Namen und Typen weiter. Das Modell hat die obige Ausgabe nicht gesehen.</translation>
    </message>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation>Retort wurde während dieses Laufs geschlossen. Er wurde nicht wiederholt.</translation>
    </message>
    <message>
        <source>Not run: the chat moved on first.</source>
        <translation>Nicht ausgeführt: Der Chat ging vorher weiter.</translation>
    </message>
    <message>
        <source>Not run: earlier code in the same reply did not succeed.</source>
        <translation>Nicht ausgeführt: Früherer Code in derselben Antwort war nicht erfolgreich.</translation>
    </message>
    <message>
        <source>Not run: the install did not succeed.</source>
        <translation>Nicht ausgeführt: Die Installation war nicht erfolgreich.</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>Nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>Not run: %1 is not available. The languages here are %2.</source>
        <translation>Nicht ausgeführt: %1 ist nicht verfügbar. Die Sprachen hier sind %2.</translation>
    </message>
    <message>
        <source>Not run: the same code has just succeeded. Use its result, or change the code.</source>
        <translation>Nicht ausgeführt: Derselbe Code lief gerade erfolgreich. Verwenden Sie sein Ergebnis oder ändern Sie den Code.</translation>
    </message>
    <message>
        <source>Not run: this chat is set never to run the model&apos;s code.</source>
        <translation>Nicht ausgeführt: Dieser Chat ist so eingestellt, dass Code des Modells nie läuft.</translation>
    </message>
</context>
<context>
    <name>retort::RunCommand</name>
    <message>
        <source>%1 has no topic. Add one, or run: retort run --team %1 &quot;PROMPT&quot;</source>
        <translation>%1 hat kein Thema. Fügen Sie eines hinzu oder starten Sie: retort run --team %1 &quot;PROMPT&quot;</translation>
    </message>
    <message>
        <source>The options outrank the file: the sandbox is “%1”, and the folder is %2.</source>
        <translation>Die Optionen haben Vorrang vor der Datei: Die Sandbox ist „%1“, der Ordner ist %2.</translation>
    </message>
    <message>
        <source>Let this team run its code? [y]es, [n]o or [r]eview each run </source>
        <translation>Darf dieses Team seinen Code ausführen? [y] ja, [n] nein oder [r] jeden Lauf prüfen </translation>
    </message>
    <message>
        <source>To use the local sandbox instead of Docker, add --sandbox local.</source>
        <translation>Um die lokale Sandbox statt Docker zu verwenden, fügen Sie --sandbox local hinzu.</translation>
    </message>
    <message>
        <source>Use the local sandbox instead of Docker? [y]es or [n]o </source>
        <translation>Die lokale Sandbox statt Docker verwenden? [y] ja oder [n] nein </translation>
    </message>
    <message>
        <source>No model is set up. Set a key such as OPENAI_API_KEY or ANTHROPIC_API_KEY, name a server with --base-url, or download an open model with --provider local.</source>
        <translation>Es ist kein Modell eingerichtet. Setzen Sie einen Schlüssel wie OPENAI_API_KEY oder ANTHROPIC_API_KEY, geben Sie mit --base-url einen Server an oder laden Sie mit --provider local ein offenes Modell herunter.</translation>
    </message>
    <message>
        <source>Not downloaded. Add --provider local --yes to download it, or set a key such as OPENAI_API_KEY.</source>
        <translation>Nicht heruntergeladen. Fügen Sie zum Herunterladen --provider local --yes hinzu, oder setzen Sie einen Schlüssel wie OPENAI_API_KEY.</translation>
    </message>
    <message>
        <source>This code needs approval, and there is no terminal to ask in. To approve it and all that follows: retort run --chat %1 --yes</source>
        <translation>Dieser Code braucht eine Genehmigung, und es gibt kein Terminal für die Rückfrage. So genehmigen Sie ihn und allen folgenden: retort run --chat %1 --yes</translation>
    </message>
    <message>
        <source>Send it to the model? [y]es or [n]o </source>
        <translation>An das Modell senden? [y] ja oder [n] nein </translation>
    </message>
    <message>
        <source>Enter runs it. Or [e]dit, [d]ecline, write a reply, or “exit”: </source>
        <translation>Die Eingabetaste führt ihn aus. Oder [e] bearbeiten, [d] ablehnen, eine Antwort schreiben oder „exit“: </translation>
    </message>
    <message>
        <source>[a]pply, [e]dit or [d]ecline? </source>
        <translation>[a] anwenden, [e] bearbeiten oder [d] ablehnen? </translation>
    </message>
    <message>
        <source>[r]un, [e]dit or [d]ecline? </source>
        <translation>[r] ausführen, [e] bearbeiten oder [d] ablehnen? </translation>
    </message>
    <message>
        <source>Reason for the model (optional): </source>
        <translation>Grund für das Modell (optional): </translation>
    </message>
    <message>
        <source>A team file starts a new chat, so it does not go with --chat.</source>
        <translation>Eine Teamdatei beginnt einen neuen Chat und ist daher nicht mit --chat kombinierbar.</translation>
    </message>
    <message>
        <source>Say what to do: retort run &quot;PROMPT&quot;</source>
        <translation>Geben Sie an, was zu tun ist: retort run &quot;PROMPT&quot;</translation>
    </message>
</context>
<context>
    <name>retort::RunComparison</name>
    <message>
        <source>Line %1 is new: %2.</source>
        <translation>Zeile %1 ist neu: %2.</translation>
    </message>
    <message>
        <source>Line %1 is missing: %2.</source>
        <translation>Zeile %1 fehlt: %2.</translation>
    </message>
    <message>
        <source>Line %1 was %2 and is now %3.</source>
        <translation>Zeile %1 war %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>It succeeded this time, and had failed with %1.</source>
        <translation>Diesmal gelang es; zuvor schlug es mit %1 fehl.</translation>
    </message>
    <message>
        <source>It failed this time, with %1.</source>
        <translation>Diesmal schlug es fehl, mit %1.</translation>
    </message>
    <message>
        <source>The error was %1 and is now %2.</source>
        <translation>Der Fehler war %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>The error differs.</source>
        <translation>Der Fehler weicht ab.</translation>
    </message>
    <message>
        <source>The output differs.</source>
        <translation>Die Ausgabe weicht ab.</translation>
    </message>
    <message>
        <source>The result differs.</source>
        <translation>Das Ergebnis weicht ab.</translation>
    </message>
    <message>
        <source>Standard error differs.</source>
        <translation>Die Standardfehlerausgabe weicht ab.</translation>
    </message>
    <message>
        <source>A page is no longer stored, so it was not compared.</source>
        <translation>Eine Seite ist nicht mehr gespeichert und wurde daher nicht verglichen.</translation>
    </message>
    <message>
        <source>A table, formula or page differs.</source>
        <translation>Eine Tabelle, Formel oder Seite weicht ab.</translation>
    </message>
    <message>
        <source>A table or array differs in the part that is not shown.</source>
        <translation>Eine Tabelle oder ein Array weicht im nicht angezeigten Teil ab.</translation>
    </message>
    <message>
        <source>Of a table or array, only the part that is shown was compared.</source>
        <translation>Von einer Tabelle oder einem Array wurde nur der angezeigte Teil verglichen.</translation>
    </message>
    <message>
        <source>Of a long output, only the start and the end were compared.</source>
        <translation>Von einer langen Ausgabe wurden nur Anfang und Ende verglichen.</translation>
    </message>
    <message>
        <source>The output differs in the part that was too long to keep.</source>
        <translation>Die Ausgabe weicht in dem Teil ab, der zum Aufbewahren zu lang war.</translation>
    </message>
    <message>
        <source>More files differ.</source>
        <translation>Weitere Dateien weichen ab.</translation>
    </message>
    <message>
        <source>The file %1 is missing this time.</source>
        <translation>Die Datei %1 fehlt diesmal.</translation>
    </message>
    <message>
        <source>The file %1 is there only this time.</source>
        <translation>Die Datei %1 gibt es nur diesmal.</translation>
    </message>
    <message>
        <source>The file %1 differs.</source>
        <translation>Die Datei %1 weicht ab.</translation>
    </message>
    <message>
        <source>No version of %1 was kept, so only its size was compared.</source>
        <translation>Von %1 wurde keine Version aufbewahrt, daher wurde nur die Größe verglichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) that contain a timestamp were not compared.</source>
        <translation>
            <numerusform>%n weitere Datei, in der der Zeitpunkt des Schreibens vermerkt ist, wurde nicht verglichen.</numerusform>
            <numerusform>%n weitere Dateien, in denen der Zeitpunkt des Schreibens vermerkt ist, wurden nicht verglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of pictures was %1 and is now %2.</source>
        <translation>Die Zahl der Bilder war %1 und ist jetzt %2.</translation>
    </message>
    <message>
        <source>Picture %1 differs.</source>
        <translation>Bild %1 weicht ab.</translation>
    </message>
    <message>
        <source>The file %1 differs, perhaps only in the time of writing that it holds.</source>
        <translation>Die Datei %1 weicht ab, vielleicht nur im darin vermerkten Zeitpunkt des Schreibens.</translation>
    </message>
    <message numerus="yes">
        <source>No difference was found, but %L1 of %n run(s) could not be compared in full.</source>
        <translation>
            <numerusform>Es wurde keine Abweichung gefunden, aber bei %L1 von %n Lauf war kein vollständiger Vergleich möglich.</numerusform>
            <numerusform>Es wurde keine Abweichung gefunden, aber bei %L1 von %n Läufen war kein vollständiger Vergleich möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay matches: %n run(s) gave the same output and files.</source>
        <translation>
            <numerusform>Die Wiederholung stimmt überein: %n Lauf ergab dieselbe Ausgabe und dieselben Dateien.</numerusform>
            <numerusform>Die Wiederholung stimmt überein: %n Läufe ergaben dieselbe Ausgabe und dieselben Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay differs in %L1 of %n run(s).</source>
        <translation>
            <numerusform>Die Wiederholung weicht in %L1 von %n Lauf ab.</numerusform>
            <numerusform>Die Wiederholung weicht in %L1 von %n Läufen ab.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::RunPictures</name>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
</context>
<context>
    <name>retort::RuntimeDownload</name>
    <message>
        <source>You can also install llama.cpp yourself, with llama-server on the PATH.</source>
        <translation>Sie können llama.cpp auch selbst installieren, mit llama-server in PATH.</translation>
    </message>
    <message>
        <source>llama.cpp publishes no build for this kind of computer.</source>
        <translation>llama.cpp veröffentlicht keinen Build für diese Art von Computer.</translation>
    </message>
    <message>
        <source>RETORT_LLAMA_RELEASES is not a web address. Correct it, or unset it.</source>
        <translation>RETORT_LLAMA_RELEASES ist keine Webadresse. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>%1 takes no more requests from this network for now. Try again in an hour.</source>
        <translation>%1 nimmt vorerst keine Anfragen aus diesem Netzwerk mehr an. Versuchen Sie es in einer Stunde erneut.</translation>
    </message>
    <message>
        <source>%1 answered with status %2 when asked for llama.cpp.</source>
        <translation>%1 hat auf die Anfrage nach llama.cpp mit Status %2 geantwortet.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network.</source>
        <translation>%1 war nicht erreichbar: %2. Prüfen Sie das Netzwerk.</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2.</source>
        <translation>%1 lässt sich nicht kopieren: %2.</translation>
    </message>
    <message>
        <source>%1 does not offer %2.</source>
        <translation>%1 bietet %2 nicht an.</translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so it cannot be verified.</source>
        <translation>%1 nennt für %2 keine Größe oder Prüfsumme, daher ließe sich die Datei nicht überprüfen.</translation>
    </message>
    <message>
        <source>%1 gives no secure address for %2.</source>
        <translation>%1 nennt für %2 keine sichere Adresse.</translation>
    </message>
    <message>
        <source>llama.cpp has not been offered yet. Look it up first.</source>
        <translation>Für llama.cpp ist noch kein Download bekannt. Fragen Sie ihn zuerst ab.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>In %1 kann nicht geschrieben werden. Prüfen Sie die Berechtigungen und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>llama.cpp could not be unpacked.</source>
        <translation>llama.cpp konnte nicht entpackt werden.</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s archive has no llama-server.</source>
        <translation>Das Archiv von llama.cpp enthält keinen llama-server.</translation>
    </message>
    <message>
        <source>it crashed or hung</source>
        <translation>es ist abgestürzt oder hing</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s build does not start on this computer (%1). On Linux it needs OpenSSL 3 and libgomp, and on Windows the folder vc-runtime that Retort&apos;s installer brings. A model server such as Ollama is another way to run a model.</source>
        <translation>Der Build von llama.cpp startet auf diesem Computer nicht (%1). Unter Linux braucht er OpenSSL 3 und libgomp, unter Windows den Ordner vc-runtime, den Retorts Installationsprogramm mitbringt. Ein Modell lässt sich auch mit einem Modellserver wie Ollama ausführen.</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation>%1 konnte nicht ersetzt werden. Löschen Sie es und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>retort::RuntimeSupply</name>
    <message>
        <source>Going on with %1, because a faster build could not be had. %2</source>
        <translation>Es geht mit %1 weiter, weil kein schnellerer Build zu bekommen war. %2</translation>
    </message>
    <message>
        <source>its source, compiled here in a few minutes</source>
        <translation>seinem Quellcode, hier in wenigen Minuten kompiliert</translation>
    </message>
    <message>
        <source>llama.cpp could be neither downloaded nor compiled. Check the network; “packaging/dev llama” shows the whole log. It ended with: %1</source>
        <translation>llama.cpp konnte weder heruntergeladen noch kompiliert werden. Prüfen Sie das Netzwerk; „packaging/dev llama“ zeigt das ganze Protokoll. Es endete mit: %1</translation>
    </message>
    <message>
        <source>Compiling llama.cpp for this processor. It takes some minutes, once: %1 %</source>
        <translation>llama.cpp wird für diesen Prozessor kompiliert. Das dauert einmalig einige Minuten: %1 %</translation>
    </message>
</context>
<context>
    <name>retort::SampleTable</name>
    <message>
        <source>Sample rows</source>
        <translation>Beispielzeilen</translation>
    </message>
</context>
<context>
    <name>retort::Sandbox</name>
    <message>
        <source>Windows has no built-in sandbox. Choose Docker Desktop, Podman or E2B, or choose to run code unconfined.</source>
        <translation>Windows hat keine integrierte Sandbox. Wählen Sie Docker Desktop, Podman oder E2B, oder lassen Sie Code ohne Isolierung ausführen.</translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation>Lokale Sandbox</translation>
    </message>
    <message>
        <source>Sandbox not chosen</source>
        <translation>Keine Sandbox gewählt</translation>
    </message>
</context>
<context>
    <name>retort::SandboxChoice</name>
    <message>
        <source>Choose where code runs</source>
        <translation>Wählen Sie, wo Code läuft</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>A sandbox keeps the model&apos;s code away from your files and your network. New chats will use the same choice, and you can change it in the settings.</source>
        <translation>Eine Sandbox hält den Code des Modells von Ihren Dateien und Ihrem Netzwerk fern. Neue Chats verwenden dieselbe Wahl, und Sie können sie in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Use Docker or Podman</source>
        <translation>Docker oder Podman nutzen</translation>
    </message>
    <message>
        <source>Neither was found. Install Docker Desktop or Podman, start it, and then start Retort again.</source>
        <translation>Keines von beiden wurde gefunden. Installieren Sie Docker Desktop oder Podman, starten Sie es, und starten Sie dann Retort neu.</translation>
    </message>
    <message>
        <source>%1 is installed. Its first run builds an image, which takes some minutes.</source>
        <translation>%1 ist installiert. Beim ersten Lauf wird ein Image erstellt, was einige Minuten dauert.</translation>
    </message>
    <message>
        <source>Neither is installed yet.</source>
        <translation>Noch ist keines von beiden installiert.</translation>
    </message>
    <message>
        <source>In a container</source>
        <translation>In einem Container</translation>
    </message>
    <message>
        <source>Docker Desktop or Podman runs the code on this computer. The code sees only a copy of the chat&apos;s files, and you are asked before it reaches the network.</source>
        <translation>Docker Desktop oder Podman führt den Code auf diesem Computer aus. Der Code sieht nur eine Kopie der Dateien des Chats, und Sie werden gefragt, bevor er auf das Netzwerk zugreift.</translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation>E2B-Schlüssel</translation>
    </message>
    <message>
        <source>Your E2B key</source>
        <translation>Ihr E2B-Schlüssel</translation>
    </message>
    <message>
        <source>Use E2B</source>
        <translation>E2B nutzen</translation>
    </message>
    <message>
        <source>E2B needs a key. Copy one from your E2B account.</source>
        <translation>E2B braucht einen Schlüssel. Kopieren Sie einen aus Ihrem E2B-Konto.</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>In der Cloud</translation>
    </message>
    <message>
        <source>E2B runs the code on its servers, so there is nothing to install. It needs an account, gets the chat&apos;s files, and charges for the time.</source>
        <translation>E2B führt den Code auf seinen Servern aus, daher ist nichts zu installieren. Es erfordert ein Konto, erhält die Dateien des Chats und stellt die Zeit in Rechnung.</translation>
    </message>
    <message>
        <source>Code can read, change and send anything that you can.</source>
        <translation>Code kann alles lesen, ändern und senden, was Sie auch können.</translation>
    </message>
    <message>
        <source>Use no sandbox…</source>
        <translation>Keine Sandbox nutzen…</translation>
    </message>
    <message>
        <source>Run code without a sandbox?</source>
        <translation>Code ohne Sandbox ausführen?</translation>
    </message>
    <message>
        <source>Code will run as you, with all your files and your network. A model can be misled by a file or a web page into writing harmful code, and the allow-list is only a check, not a barrier. Read the code before you run it.</source>
        <translation>Code läuft dann mit Ihren Rechten, all Ihren Dateien und Ihrem Netzwerk. Eine Datei oder Webseite kann ein Modell dazu verleiten, schädlichen Code zu schreiben, und die Positivliste ist nur eine Prüfung, keine Barriere. Lesen Sie den Code, bevor Sie ihn ausführen.</translation>
    </message>
    <message>
        <source>Run code without a sandbox</source>
        <translation>Code ohne Sandbox ausführen</translation>
    </message>
    <message>
        <source>Without a sandbox</source>
        <translation>Ohne Sandbox</translation>
    </message>
    <message>
        <source>Needs neither Docker nor an account. Retort asks before every run, and checks Python against an allow-list of analysis packages.</source>
        <translation>Braucht weder Docker noch ein Konto. Retort fragt vor jedem Lauf und prüft Python anhand einer Positivliste von Analysepaketen.</translation>
    </message>
</context>
<context>
    <name>retort::SandboxForm</name>
    <message>
        <source>Copy files in and out instead of mounting them</source>
        <translation>Dateien hin- und zurückkopieren, statt sie einzubinden</translation>
    </message>
    <message>
        <source>Read-only folders</source>
        <translation>Schreibgeschützte Ordner</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Retort&apos;s own; or an interpreter or virtual environment</source>
        <translation>Das von Retort; oder Interpreter bzw. virtuelle Umgebung</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation>E2B-Schlüssel</translation>
    </message>
    <message>
        <source>The stored one, else E2B_API_KEY</source>
        <translation>Der gespeicherte, sonst E2B_API_KEY</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Choose a folder that code may read</source>
        <translation>Ordner auswählen, den Code lesen darf</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Code may read</source>
        <translation>Code darf lesen</translation>
    </message>
    <message>
        <source>Test the sandbox</source>
        <translation>Sandbox testen</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>Noch nicht getestet.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Testing the sandbox…</source>
        <translation>Sandbox wird getestet…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>It works here: %1.</source>
        <translation>Sie funktioniert hier: %1.</translation>
    </message>
</context>
<context>
    <name>retort::SandboxPrompt</name>
    <message>
        <source>Windows has no built-in sandbox. No code runs until you choose where it should.</source>
        <translation>Windows hat keine integrierte Sandbox. Code läuft erst, wenn Sie gewählt haben, wo er laufen soll.</translation>
    </message>
    <message>
        <source>Choose a sandbox…</source>
        <translation>Sandbox wählen…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>retort::SandboxStart</name>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation>Warnung: Der Host-Modus ist nicht isoliert. Code kann wie Sie selbst Ihre Dateien lesen und ändern und das Netzwerk nutzen.</translation>
    </message>
</context>
<context>
    <name>retort::SavingService</name>
    <message>
        <source>They were saved with %1, and the sandbox has %2.</source>
        <translation>Sie wurden mit %1 gespeichert, die Sandbox hat aber %2.</translation>
    </message>
    <message>
        <source>Their saved copy is damaged.</source>
        <translation>Die gespeicherte Kopie ist beschädigt.</translation>
    </message>
    <message>
        <source>The cells left %1 open, which is not the workspace&apos;s own file.</source>
        <translation>Die Zellen haben %1 offen gelassen, und das ist nicht die Datei des Arbeitsordners selbst.</translation>
    </message>
    <message>
        <source>Loading them failed: %1.</source>
        <translation>Das Laden ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>These did not come back: %1. %2</source>
        <translation>Diese sind nicht zurückgekommen: %1. %2</translation>
    </message>
    <message>
        <source>The sandbox did not load them.</source>
        <translation>Die Sandbox hat sie nicht geladen.</translation>
    </message>
</context>
<context>
    <name>retort::ScratchSheet</name>
    <message>
        <source>Scratch code</source>
        <translation>Code im Notizblock</translation>
    </message>
    <message>
        <source>Your own code, run in this chat&apos;s sandbox.</source>
        <translation>Ihr eigener Code, ausgeführt in der Sandbox dieses Chats.</translation>
    </message>
</context>
<context>
    <name>retort::SeatbeltSandbox</name>
    <message>
        <source>On macOS, code can learn the names of this computer and its accounts, and whether a file that it names exists.</source>
        <translation>Unter macOS kann Code die Namen dieses Computers und seiner Konten erfahren, und ob eine von ihm genannte Datei existiert.</translation>
    </message>
    <message>
        <source>macOS cannot hold code to some of the cores, so that limit is only a hint to libraries.</source>
        <translation>macOS kann Code nicht auf einen Teil der Kerne beschränken, daher ist dieses Limit nur ein Hinweis an Bibliotheken.</translation>
    </message>
    <message>
        <source>The sandbox could not open a port for its proxy: %1</source>
        <translation>Die Sandbox konnte keinen Port für ihren Proxy öffnen: %1</translation>
    </message>
</context>
<context>
    <name>retort::SentLog</name>
    <message>
        <source>This request is no longer kept.</source>
        <translation>Diese Anfrage wird nicht mehr aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>retort::ServeCommand</name>
    <message>
        <source>serve takes options only, not “%1”.</source>
        <translation>serve erwartet nur Optionen, nicht „%1“.</translation>
    </message>
    <message>
        <source>Each caller gets a chat and a sandbox of its own, so serve takes neither --chat nor --e2b-id.</source>
        <translation>Jeder Aufrufer erhält einen eigenen Chat und eine eigene Sandbox, daher akzeptiert serve weder --chat noch --e2b-id.</translation>
    </message>
    <message>
        <source>Cannot read %1, which --attach names.</source>
        <translation>%1, angegeben mit --attach, kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>No model is set up. Set FOUNDRY_PROJECT_ENDPOINT or a key such as OPENAI_API_KEY, or name a server with --base-url.</source>
        <translation>Es ist kein Modell eingerichtet. Setzen Sie FOUNDRY_PROJECT_ENDPOINT oder einen Schlüssel wie OPENAI_API_KEY, oder geben Sie mit --base-url einen Server an.</translation>
    </message>
    <message>
        <source>The built-in model is not downloaded. Run “retort setup” first, or name a .gguf file.</source>
        <translation>Das integrierte Modell ist nicht heruntergeladen. Führen Sie zuerst „retort setup“ aus oder geben Sie eine .gguf-Datei an.</translation>
    </message>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT.</source>
        <translation>Azure braucht eine Adresse. Setzen Sie FOUNDRY_PROJECT_ENDPOINT oder AZURE_OPENAI_ENDPOINT.</translation>
    </message>
    <message>
        <source>No code will run, because --yes was not given.</source>
        <translation>Es wird kein Code ausgeführt, weil --yes nicht angegeben wurde.</translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Callers can run code on this machine.</source>
        <translation>Warnung: Der Host-Modus ist nicht isoliert. Aufrufer können Code auf diesem Computer ausführen.</translation>
    </message>
    <message>
        <source>Warning: with --no-auth, whoever can reach this port can use the agent.</source>
        <translation>Warnung: Mit --no-auth kann jeder den Agenten nutzen, der diesen Port erreicht.</translation>
    </message>
    <message>
        <source>Warning: this is plain HTTP, so the token crosses the network unencrypted.</source>
        <translation>Warnung: Dies ist einfaches HTTP, daher geht das Token unverschlüsselt über das Netzwerk.</translation>
    </message>
    <message>
        <source>Token: %1</source>
        <translation>Token: %1</translation>
    </message>
    <message>
        <source>Serving %1 at %2</source>
        <translation>%1 wird unter %2 bereitgestellt</translation>
    </message>
</context>
<context>
    <name>retort::ServedTurn</name>
    <message>
        <source>Cannot store %1: %2</source>
        <translation>%1 kann nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::ServerAddress</name>
    <message>
        <source>Give the server&apos;s address, starting with https:// or http://.</source>
        <translation>Geben Sie die Adresse des Servers an, beginnend mit https:// oder http://.</translation>
    </message>
    <message>
        <source>Take the password out of the address, which is stored as plain text. Give it as the key.</source>
        <translation>Entfernen Sie das Passwort aus der Adresse, denn sie wird im Klartext gespeichert. Geben Sie es als Schlüssel an.</translation>
    </message>
</context>
<context>
    <name>retort::ServerFault</name>
    <message>
        <source>It said: “%1”</source>
        <translation>Meldung: „%1“</translation>
    </message>
    <message>
        <source>%1 needs a key.</source>
        <translation>%1 braucht einen Schlüssel.</translation>
    </message>
    <message>
        <source>Add one in the settings or the environment.</source>
        <translation>Tragen Sie einen in den Einstellungen oder der Umgebung ein.</translation>
    </message>
    <message>
        <source>%1 did not accept the key.</source>
        <translation>%1 hat den Schlüssel nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Check the key in the settings or the environment.</source>
        <translation>Prüfen Sie den Schlüssel in den Einstellungen oder der Umgebung.</translation>
    </message>
    <message>
        <source>The account at %1 has no credit left.</source>
        <translation>Das Konto bei %1 hat kein Guthaben mehr.</translation>
    </message>
    <message>
        <source>Add credit there, or choose another model.</source>
        <translation>Laden Sie dort Guthaben auf oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>%1 needs to know which workspace this key is used in.</source>
        <translation>%1 muss wissen, in welchem Workspace dieser Schlüssel verwendet wird.</translation>
    </message>
    <message>
        <source>%1 did not accept the workspace ID.</source>
        <translation>%1 hat die Workspace-ID nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Give the workspace&apos;s ID in the model&apos;s settings, with --anthropic-workspace, or in ANTHROPIC_WORKSPACE_ID.</source>
        <translation>Geben Sie die Workspace-ID in den Modelleinstellungen, mit --anthropic-workspace oder in ANTHROPIC_WORKSPACE_ID an.</translation>
    </message>
    <message>
        <source>The account at %1 has too little credit for this request.</source>
        <translation>Das Konto bei %1 hat zu wenig Guthaben für diese Anfrage.</translation>
    </message>
    <message>
        <source>The account at %1 has no quota left for this model today.</source>
        <translation>Das Konto bei %1 hat heute kein Kontingent mehr für dieses Modell.</translation>
    </message>
    <message>
        <source>Raise the quota there, or choose another model.</source>
        <translation>Erhöhen Sie dort das Kontingent oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>%1 is limiting requests.</source>
        <translation>%1 drosselt die Anfragen.</translation>
    </message>
    <message>
        <source>Wait a little, then try again.</source>
        <translation>Warten Sie kurz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 has too little memory for this model.</source>
        <translation>%1 hat zu wenig Arbeitsspeicher für dieses Modell.</translation>
    </message>
    <message>
        <source>Choose a smaller model, or a smaller context on that server.</source>
        <translation>Wählen Sie ein kleineres Modell oder einen kleineren Kontext auf diesem Server.</translation>
    </message>
    <message>
        <source>The chat is too long for the model.</source>
        <translation>Der Chat ist zu lang für das Modell.</translation>
    </message>
    <message>
        <source>Lower the context size, or start a new chat.</source>
        <translation>Verringern Sie die Kontextgröße oder beginnen Sie einen neuen Chat.</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request.</source>
        <translation>Der Inhaltsfilter bei %1 hat die Anfrage abgelehnt.</translation>
    </message>
    <message>
        <source>Word the request differently, or choose another model.</source>
        <translation>Formulieren Sie die Anfrage anders oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort “%2” with this model.</source>
        <translation>%1 nimmt den Denkaufwand „%2“ bei diesem Modell nicht an.</translation>
    </message>
    <message>
        <source>Choose another effort, or the default.</source>
        <translation>Wählen Sie einen anderen Aufwand oder den Standard.</translation>
    </message>
    <message>
        <source>%1 does not take these pictures with this model.</source>
        <translation>%1 nimmt diese Bilder bei diesem Modell nicht an.</translation>
    </message>
    <message>
        <source>Turn pictures off in the model&apos;s settings.</source>
        <translation>Schalten Sie Bilder in den Modelleinstellungen aus.</translation>
    </message>
    <message>
        <source>%1 does not take tools with this model.</source>
        <translation>%1 nimmt bei diesem Modell keine Werkzeuge an.</translation>
    </message>
    <message>
        <source>Use the fences mode, or choose another model.</source>
        <translation>Verwenden Sie den Modus mit Codeblöcken (fences) oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>%1 has no such model for you.</source>
        <translation>%1 hat kein solches Modell für Sie.</translation>
    </message>
    <message>
        <source>Check the model&apos;s name.</source>
        <translation>Prüfen Sie den Namen des Modells.</translation>
    </message>
    <message>
        <source>%1 denied access.</source>
        <translation>%1 hat den Zugriff verweigert.</translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation>Prüfen Sie, ob der Schlüssel dieses Modell nutzen darf.</translation>
    </message>
    <message>
        <source>%1 has no such model or address.</source>
        <translation>%1 kennt dieses Modell oder diese Adresse nicht.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model server does.</source>
        <translation>%1 hat nicht wie ein Modellserver geantwortet.</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1 ist mit Status %2 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 reported an error.</source>
        <translation>%1 hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>%1 refused the request with status %2.</source>
        <translation>%1 hat die Anfrage mit Status %2 abgelehnt.</translation>
    </message>
    <message>
        <source>%1 redirects to “%2”. Retort follows no redirect, so that a key stays with its server. If you trust that address, use it in the base URL.</source>
        <translation>%1 leitet zu „%2“ weiter. Retort folgt keiner Weiterleitung, damit ein Schlüssel bei seinem Server bleibt. Wenn Sie dieser Adresse vertrauen, verwenden Sie sie in der Basis-URL.</translation>
    </message>
    <message>
        <source>The server asks for a pause of %1 minutes.</source>
        <translation>Der Server bittet um eine Pause von %1 Minuten.</translation>
    </message>
    <message>
        <source>Check the base URL, which usually ends in /v1.</source>
        <translation>Prüfen Sie die Basis-URL, die meist auf /v1 endet.</translation>
    </message>
    <message>
        <source>Check the provider, the base URL and the model&apos;s name.</source>
        <translation>Prüfen Sie den Anbieter, die Basis-URL und den Namen des Modells.</translation>
    </message>
    <message>
        <source>The model wrote a call that %1 could not read (%2).</source>
        <translation>Das Modell hat einen Aufruf geschrieben, den %1 nicht lesen konnte (%2).</translation>
    </message>
    <message>
        <source>Try again, use the fences mode, or choose another model.</source>
        <translation>Versuchen Sie es erneut, verwenden Sie den Modus mit Codeblöcken (fences) oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model at %1 declined to answer (%2).</source>
        <translation>Das Modell bei %1 hat die Antwort verweigert (%2).</translation>
    </message>
    <message>
        <source>%1 broke off the reply (%2).</source>
        <translation>%1 hat die Antwort abgebrochen (%2).</translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate, and whether it speaks https or http.</source>
        <translation>Prüfen Sie das Zertifikat des Servers und ob er https oder http spricht.</translation>
    </message>
    <message>
        <source>Check the system&apos;s proxy settings.</source>
        <translation>Prüfen Sie die Proxy-Einstellungen des Systems.</translation>
    </message>
    <message>
        <source>Start the model server, or correct the base URL.</source>
        <translation>Starten Sie den Modellserver oder korrigieren Sie die Basis-URL.</translation>
    </message>
    <message>
        <source>Check the network connection and the base URL.</source>
        <translation>Prüfen Sie die Netzwerkverbindung und die Basis-URL.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation>%1 war nicht erreichbar: %2.</translation>
    </message>
</context>
<context>
    <name>retort::ServerLaunch</name>
    <message>
        <source>It is reached by URL, and only servers with a command are supported.</source>
        <translation>Der Server wird per URL erreicht; unterstützt werden nur Server mit einem Befehl.</translation>
    </message>
    <message>
        <source>Its folder %1 does not exist.</source>
        <translation>Der Ordner %1 des Servers existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is one of Retort&apos;s own keys, which no server gets. Use another variable.</source>
        <translation>%1 ist einer von Retorts eigenen Schlüsseln, die kein Server erhält. Verwenden Sie eine andere Variable.</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it, and start Retort again.</source>
        <translation>Die Variable %1 ist nicht gesetzt. Setzen Sie sie und starten Sie Retort neu.</translation>
    </message>
    <message>
        <source>The program %1 was not found, or may not be run.</source>
        <translation>Das Programm %1 wurde nicht gefunden oder darf nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>%1 is a batch file, which cannot be given an argument with a line break.</source>
        <translation>%1 ist eine Batchdatei, der kein Argument mit Zeilenumbruch übergeben werden kann.</translation>
    </message>
    <message>
        <source>%1 is in a chat&apos;s workspace, where code could change it. Move the server elsewhere.</source>
        <translation>%1 liegt im Arbeitsordner eines Chats, wo Code es ändern könnte. Verschieben Sie den Server.</translation>
    </message>
</context>
<context>
    <name>retort::SettingsDialog</name>
    <message>
        <source>tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>This chat&apos;s settings</source>
        <translation>Einstellungen dieses Chats</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>By calling a tool</source>
        <translation>Per Werkzeugaufruf</translation>
    </message>
    <message>
        <source>In Markdown fences (for models without tools)</source>
        <translation>In Markdown-Codeblöcken (für Modelle ohne Werkzeuge)</translation>
    </message>
    <message>
        <source>Proposes code</source>
        <translation>Codevorschläge</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>Kontextgröße</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Datenbanken</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>Speicherbelegung</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Allow-list</source>
        <translation>Positivliste</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>For this chat only.</source>
        <translation>Nur für diesen Chat.</translation>
    </message>
    <message>
        <source>For new chats. The open chat gets the model too.</source>
        <translation>Für neue Chats. Der geöffnete Chat erhält das Modell ebenfalls.</translation>
    </message>
</context>
<context>
    <name>retort::SettingsFlow</name>
    <message>
        <source>Add and use in this chat</source>
        <translation>Hinzufügen und in diesem Chat nutzen</translation>
    </message>
</context>
<context>
    <name>retort::SetupCommand</name>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Python and the analysis packages are in %1</source>
        <translation>Python und die Analysepakete liegen in %1</translation>
    </message>
    <message>
        <source>The database drivers are installed.</source>
        <translation>Die Datenbanktreiber sind installiert.</translation>
    </message>
    <message>
        <source>The document viewer is installed.</source>
        <translation>Der Dokumentbetrachter ist installiert.</translation>
    </message>
    <message>
        <source>The PDF writer is installed.</source>
        <translation>Der PDF-Generator ist installiert.</translation>
    </message>
    <message>
        <source>The chart renderer is installed.</source>
        <translation>Der Diagramm-Renderer ist installiert.</translation>
    </message>
    <message>
        <source>The local model is %1</source>
        <translation>Das lokale Modell ist %1</translation>
    </message>
    <message>
        <source>The local model was not downloaded. “retort setup --yes” gets it.</source>
        <translation>Das lokale Modell wurde nicht heruntergeladen. „retort setup --yes“ holt es.</translation>
    </message>
</context>
<context>
    <name>retort::SheetTabs</name>
    <message>
        <source>Scratch</source>
        <translation>Notizblock</translation>
    </message>
    <message>
        <source>Scratch %1</source>
        <translation>Notizblock %1</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>The tab&apos;s name:</source>
        <translation>Name des Tabs:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Close “%1”?</source>
        <translation>„%1“ schließen?</translation>
    </message>
    <message>
        <source>Your unsaved changes are lost. The file stays as it is.</source>
        <translation>Ihre ungespeicherten Änderungen gehen verloren. Die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Your changes to its cells are lost. Its file stays as it is.</source>
        <translation>Ihre Änderungen an den Zellen gehen verloren. Die Datei bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Its code is lost, except for what was run, which stays in the history.</source>
        <translation>Der Code darin geht verloren. Nur was ausgeführt wurde, bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>retort::SideLane</name>
    <message>
        <source>Not run. %1</source>
        <translation>Nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation>Nicht ausgeführt: vor dem Start gestoppt.</translation>
    </message>
</context>
<context>
    <name>retort::SqlWords</name>
    <message>
        <source>database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
</context>
<context>
    <name>retort::Standing</name>
    <message>
        <source>The skills are: %1.</source>
        <translation>Die Skills sind: %1.</translation>
    </message>
    <message>
        <source>No approved skill is named “%1”.</source>
        <translation>Kein genehmigter Skill heißt „%1“.</translation>
    </message>
    <message>
        <source>Read the skill %1</source>
        <translation>Skill %1 lesen</translation>
    </message>
    <message numerus="yes">
        <source>Change %n file(s)</source>
        <translation>
            <numerusform>%n Datei ändern</numerusform>
            <numerusform>%n Dateien ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Change a file</source>
        <translation>Eine Datei ändern</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>retort::StartTrouble</name>
    <message>
        <source>Open read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner anzeigen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The settings are damaged</source>
        <translation>Die Einstellungen sind beschädigt</translation>
    </message>
    <message>
        <source>Retort can keep that file under another name and start with the default settings. Your chats are not touched.</source>
        <translation>Retort kann diese Datei unter anderem Namen aufbewahren und mit den Standardeinstellungen starten. Ihre Chats bleiben unberührt.</translation>
    </message>
    <message>
        <source>Start with the defaults</source>
        <translation>Mit Standardeinstellungen starten</translation>
    </message>
    <message>
        <source>The history is damaged</source>
        <translation>Der Verlauf ist beschädigt</translation>
    </message>
    <message>
        <source>Parts of %1 cannot be read, so nothing more is written to it.</source>
        <translation>Teile von %1 sind nicht lesbar, daher wird nichts mehr hineingeschrieben.</translation>
    </message>
    <message>
        <source>A repair copies all that can be read into a new history, and keeps the damaged files. If you have a backup, you can quit and put that in its place instead.</source>
        <translation>Eine Reparatur kopiert alles Lesbare in einen neuen Verlauf und bewahrt die beschädigten Dateien auf. Wenn Sie eine Sicherung haben, können Sie stattdessen Retort beenden und den Verlauf durch sie ersetzen.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Retort cannot start</source>
        <translation>Retort kann nicht starten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Wird repariert…</translation>
    </message>
    <message>
        <source>Retort can start now</source>
        <translation>Retort kann jetzt starten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortfahren</translation>
    </message>
</context>
<context>
    <name>retort::StatusBar</name>
    <message>
        <source>Loading the earlier messages…</source>
        <translation>Frühere Nachrichten werden geladen…</translation>
    </message>
    <message>
        <source>The sandbox starts when it is needed</source>
        <translation>Die Sandbox startet bei Bedarf</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Sandbox wird gestartet…</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>Last request: %L1 of %L2 tokens</source>
        <translation>Letzte Anfrage: %L1 von %L2 Tokens</translation>
    </message>
    <message>
        <source>Whole chat: %L1 of %L2</source>
        <translation>Ganzer Chat: %L1 von %L2</translation>
    </message>
    <message>
        <source>Whole chat: %L1</source>
        <translation>Ganzer Chat: %L1</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>The last request and reply against the model&apos;s context, then all requests of this chat.
Of those tokens, %L1 came from the server&apos;s cache.</source>
        <translation>Die letzte Anfrage und Antwort im Verhältnis zum Kontext des Modells, dann alle Anfragen dieses Chats.
Von diesen Tokens kamen %L1 aus dem Cache des Servers.</translation>
    </message>
</context>
<context>
    <name>retort::StoragePage</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>The selected chats…</source>
        <translation>Ausgewählte Chats…</translation>
    </message>
    <message>
        <source>Past the limit, Retort tells you. It deletes nothing unless you ask.</source>
        <translation>Wird das Limit überschritten, meldet Retort das. Gelöscht wird nur auf Ihren Wunsch.</translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation>Speicherplatzlimit</translation>
    </message>
    <message>
        <source>Disk use of each chat</source>
        <translation>Speicherbelegung je Chat</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message numerus="yes">
        <source>Chats that are not pinned and have not been used for %n day(s)</source>
        <translation>
            <numerusform>Chats, die nicht angeheftet sind und seit %n Tag nicht verwendet wurden</numerusform>
            <numerusform>Chats, die nicht angeheftet sind und seit %n Tagen nicht verwendet wurden</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Free space by deleting</source>
        <translation>Durch Löschen Platz freigeben</translation>
    </message>
    <message>
        <source>Old file versions…</source>
        <translation>Alte Dateiversionen…</translation>
    </message>
    <message>
        <source>Chats&apos; packages…</source>
        <translation>Chat-Pakete…</translation>
    </message>
    <message>
        <source>Old chats…</source>
        <translation>Alte Chats…</translation>
    </message>
    <message>
        <source>Chats take %1</source>
        <translation>Chats belegen %1</translation>
    </message>
    <message>
        <source>Old chats (%1)…</source>
        <translation>Alte Chats (%1)…</translation>
    </message>
    <message>
        <source>Old file versions (%1)…</source>
        <translation>Alte Dateiversionen (%1)…</translation>
    </message>
    <message>
        <source>Chats&apos; packages (%1)…</source>
        <translation>Chat-Pakete (%1)…</translation>
    </message>
    <message>
        <source>Delete old file versions?</source>
        <translation>Alte Dateiversionen löschen?</translation>
    </message>
    <message>
        <source>Delete the packages that chats have installed?</source>
        <translation>Die von Chats installierten Pakete löschen?</translation>
    </message>
    <message>
        <source>Files that code has overwritten or deleted can then no longer be seen or restored, so old runs may no longer be undone, rewound to or replayed. Current files, attachments and the pictures in chats stay.</source>
        <translation>Dateien, die Code überschrieben oder gelöscht hat, lassen sich dann nicht mehr ansehen oder wiederherstellen; alte Läufe können daher womöglich nicht mehr rückgängig gemacht, zurückgespult oder wiederholt werden. Aktuelle Dateien, Anhänge und die Bilder in Chats bleiben.</translation>
    </message>
    <message>
        <source>A chat that needs one offers to install it again. Chats whose sandbox is running keep theirs.</source>
        <translation>Braucht ein Chat eines davon, bietet er an, es erneut zu installieren. Chats mit laufender Sandbox behalten ihre Pakete.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>Their messages and their files are deleted permanently. Folders that you opened stay.</source>
        <translation>Ihre Nachrichten und Dateien werden endgültig gelöscht. Von Ihnen geöffnete Ordner bleiben.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n chat(s)?</source>
        <translation>
            <numerusform>%n Chat löschen?</numerusform>
            <numerusform>%n Chats löschen?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::StoredChat</name>
    <message>
        <source>This chat is open in another Retort. Close it there, then open it again.</source>
        <translation>Dieser Chat ist in einem anderen Retort geöffnet. Schließen Sie ihn dort und öffnen Sie ihn dann erneut.</translation>
    </message>
    <message>
        <source>Cannot write in %1. The disk may be full or read-only. Free some space, or make it writable.</source>
        <translation>In %1 kann nicht geschrieben werden. Der Datenträger ist vielleicht voll oder schreibgeschützt. Geben Sie Speicherplatz frei oder machen Sie ihn beschreibbar.</translation>
    </message>
</context>
<context>
    <name>retort::SupervisorLink</name>
    <message>
        <source>The sandbox sent %1, so it was ended.</source>
        <translation>Die Sandbox hat %1 gesendet und wurde daher beendet.</translation>
    </message>
    <message>
        <source>The sandbox stopped answering, so it was ended.</source>
        <translation>Die Sandbox hat nicht mehr geantwortet und wurde daher beendet.</translation>
    </message>
</context>
<context>
    <name>retort::TableFooter</name>
    <message>
        <source>Show more rows</source>
        <translation>Mehr Zeilen zeigen</translation>
    </message>
    <message>
        <source>Copies the first %L1 rows. The grid copies more.</source>
        <translation>Kopiert die ersten %L1 Zeilen. In der Tabellenansicht lassen sich mehr kopieren.</translation>
    </message>
    <message>
        <source>As cells, for a spreadsheet or a document</source>
        <translation>Als Zellen, für eine Tabellenkalkulation oder ein Dokument</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation>Als Tabelle öffnen</translation>
    </message>
    <message>
        <source>Shows %1 as it is now</source>
        <translation>Zeigt %1 im jetzigen Zustand</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Keine Zeilen</translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation>Erste %L1 von %L2 Zeilen</translation>
    </message>
    <message>
        <source>%L1 of %L2 columns</source>
        <translation>%L1 von %L2 Spalten</translation>
    </message>
</context>
<context>
    <name>retort::TeamForm</name>
    <message>
        <source>Add agent</source>
        <translation>Neuer Agent</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>I pick the speaker</source>
        <translation>Ich wähle den Sprecher</translation>
    </message>
    <message>
        <source>An admin picks</source>
        <translation>Ein Admin wählt</translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation>Spricht</translation>
    </message>
    <message>
        <source>Writes code</source>
        <translation>Schreibt Code</translation>
    </message>
    <message>
        <source>Reviews code</source>
        <translation>Prüft Code</translation>
    </message>
    <message>
        <source>Picks the speaker</source>
        <translation>Wählt den Sprecher</translation>
    </message>
    <message>
        <source>The chat&apos;s own, or a profile or model name</source>
        <translation>Das des Chats, oder ein Profil- oder Modellname</translation>
    </message>
    <message>
        <source>What the others are told about this agent</source>
        <translation>Was die anderen über diesen Agenten erfahren</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Teamname</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Word for “done”</source>
        <translation>Wort für „fertig“</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>The most turns that the agents take for one message.</source>
        <translation>Die Höchstzahl an Beiträgen der Agenten zu einer Nachricht.</translation>
    </message>
    <message>
        <source>An agent says this when the task is done.</source>
        <translation>Ein Agent sagt dies, wenn die Aufgabe erledigt ist.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Agent name</source>
        <translation>Agentenname</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Agent %1</translation>
    </message>
</context>
<context>
    <name>retort::TeamRules</name>
    <message numerus="yes">
        <source>Stopped at the team&apos;s limit of %n round(s).</source>
        <translation>
            <numerusform>Beim Limit des Teams von %n Runde gestoppt.</numerusform>
            <numerusform>Beim Limit des Teams von %n Runden gestoppt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who speaks next?</source>
        <translation>Wer spricht als Nächstes?</translation>
    </message>
    <message>
        <source>The team has no agent that speaks. Edit the team.</source>
        <translation>Das Team hat keinen Agenten, der spricht. Bearbeiten Sie das Team.</translation>
    </message>
    <message>
        <source>%1 has finished this task. Reply, or go on.</source>
        <translation>%1 hat diese Aufgabe erledigt. Antworten Sie oder fahren Sie fort.</translation>
    </message>
    <message>
        <source>Reply to %1, or let it go on.</source>
        <translation>Antworten Sie %1 oder lassen Sie den Agenten fortfahren.</translation>
    </message>
    <message>
        <source>%1 has reached the limit of requests. Reply, or let it go on.</source>
        <translation>%1 hat das Anfragelimit erreicht. Antworten Sie oder lassen Sie den Agenten fortfahren.</translation>
    </message>
    <message>
        <source>Not run: the same message ended the task.</source>
        <translation>Nicht ausgeführt: Dieselbe Nachricht hat die Aufgabe beendet.</translation>
    </message>
    <message>
        <source>Begin.</source>
        <translation>Beginne.</translation>
    </message>
</context>
<context>
    <name>retort::Terminal</name>
    <message>
        <source>Your reply (Enter goes on, “exit” ends): </source>
        <translation>Ihre Antwort (Eingabetaste fährt fort, „exit“ beendet): </translation>
    </message>
    <message>
        <source>A number or a name (Enter for %1, “exit” ends): </source>
        <translation>Nummer oder Name (Eingabetaste für %1, „exit“ beendet): </translation>
    </message>
    <message>
        <source>Cannot write a file to edit: %1</source>
        <translation>Es kann keine Datei zum Bearbeiten geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Cannot start %1. Set EDITOR to your editor.</source>
        <translation>%1 kann nicht gestartet werden. Setzen Sie EDITOR auf Ihren Editor.</translation>
    </message>
</context>
<context>
    <name>retort::TerminalChat</name>
    <message>
        <source>Name it with --work-dir.</source>
        <translation>Geben Sie ihn mit --work-dir an.</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>To let code read one: --allow-file FILE</source>
        <translation>Damit Code eine davon lesen darf: --allow-file DATEI</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>This writes to %1, and cannot be undone. Send it? [y]es or [n]o </source>
        <translation>Dies schreibt in %1 und lässt sich nicht rückgängig machen. Senden? [y] ja oder [n] nein </translation>
    </message>
    <message>
        <source>To allow it: --allow-host %1</source>
        <translation>Zum Erlauben: --allow-host %1</translation>
    </message>
    <message>
        <source>In host mode, code is checked against the allow-list unless you give --no-validate.</source>
        <translation>Im Host-Modus wird Code gegen die Positivliste geprüft, sofern Sie nicht --no-validate angeben.</translation>
    </message>
    <message>
        <source>To let code change files that cannot be kept: --allow-unkept</source>
        <translation>Damit Code Dateien ändern darf, die sich nicht aufbewahren lassen: --allow-unkept</translation>
    </message>
    <message>
        <source>The output was cut. More of it is in %1</source>
        <translation>Die Ausgabe wurde gekürzt. Mehr davon steht in %1</translation>
    </message>
</context>
<context>
    <name>retort::TerminalReplay</name>
    <message>
        <source>--%1 does not go with this command, which uses a fresh workspace and sandbox.</source>
        <translation>--%1 passt nicht zu diesem Befehl, der einen frischen Arbeitsordner und eine frische Sandbox verwendet.</translation>
    </message>
    <message>
        <source>The chat&apos;s code reached these hosts, which stay closed without --reopen-hosts: %1</source>
        <translation>Der Code des Chats erreichte diese Hosts, die ohne --reopen-hosts geschlossen bleiben: %1</translation>
    </message>
    <message>
        <source>The chat&apos;s code reached these hosts: %1. Reopen them? [y/N]</source>
        <translation>Der Code des Chats erreichte diese Hosts: %1. Wieder öffnen? [y/N]</translation>
    </message>
</context>
<context>
    <name>retort::TextDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation>Kein Ergebnis: %1</translation>
    </message>
    <message>
        <source>%1 of %2, %L3 s</source>
        <translation>%1 von %2, %L3 s</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>Argumente: %1</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Werkzeugaufrufe</translation>
    </message>
    <message>
        <source>Allow this write</source>
        <translation>Dieses Schreiben erlauben</translation>
    </message>
    <message>
        <source>Undo cannot take this back.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>Write to %1</source>
        <translation>In %1 schreiben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version. Files stay as they are.</source>
        <translation>Der Chat ab hier wird als andere Version aufbewahrt. Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Edit the message</source>
        <translation>Nachricht bearbeiten</translation>
    </message>
</context>
<context>
    <name>retort::TextFile</name>
    <message>
        <source>%1 is a link, and no link is followed</source>
        <translation>%1 ist ein Link, und Links wird nicht gefolgt</translation>
    </message>
    <message>
        <source>%1 is no ordinary file</source>
        <translation>%1 ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>%1 is no folder</source>
        <translation>%1 ist kein Ordner</translation>
    </message>
    <message>
        <source>it is larger than %L1 KiB</source>
        <translation>die Datei ist größer als %L1 KiB</translation>
    </message>
</context>
<context>
    <name>retort::TextReporter</name>
    <message>
        <source>Chat %1, working in %2</source>
        <translation>Chat %1, arbeitet in %2</translation>
    </message>
    <message>
        <source>[hint] %1</source>
        <translation>[Hinweis] %1</translation>
    </message>
    <message>
        <source>[tool] %1</source>
        <translation>[Werkzeug] %1</translation>
    </message>
    <message>
        <source>[query] %1</source>
        <translation>[Abfrage] %1</translation>
    </message>
    <message>
        <source>[data] %1</source>
        <translation>[Daten] %1</translation>
    </message>
    <message>
        <source>The interpreter was restarted. Only variables that were saved before this run come back.</source>
        <translation>Der Interpreter wurde neu gestartet. Nur Variablen, die vor diesem Lauf gespeichert wurden, kommen zurück.</translation>
    </message>
    <message>
        <source>[picture] %1</source>
        <translation>[Bild] %1</translation>
    </message>
    <message>
        <source>This chat has used %L1 tokens.</source>
        <translation>Dieser Chat hat %L1 Tokens verbraucht.</translation>
    </message>
</context>
<context>
    <name>retort::Toasts</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>retort::ToolHub</name>
    <message>
        <source>It was changed or removed in the settings.</source>
        <translation>Der Server wurde in den Einstellungen geändert oder entfernt.</translation>
    </message>
    <message>
        <source>It was restarted.</source>
        <translation>Der Server wurde neu gestartet.</translation>
    </message>
    <message>
        <source>There is no tool “%1”, nor any other.</source>
        <translation>Es gibt kein Werkzeug „%1“ und auch kein anderes.</translation>
    </message>
    <message>
        <source>There is no tool “%1”. Use one of: %2.</source>
        <translation>Es gibt kein Werkzeug „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Tool server “%1”: %2</source>
        <translation>Werkzeugserver „%1“: %2</translation>
    </message>
    <message>
        <source>The tool&apos;s server was changed or removed in the settings.</source>
        <translation>Der Server des Werkzeugs wurde in den Einstellungen geändert oder entfernt.</translation>
    </message>
    <message>
        <source>There are more than %1 servers.</source>
        <translation>Es gibt mehr als %1 Server.</translation>
    </message>
</context>
<context>
    <name>retort::ToolRules</name>
    <message>
        <source>Give the server a name.</source>
        <translation>Geben Sie dem Server einen Namen.</translation>
    </message>
    <message>
        <source>There is already a server called “%1”.</source>
        <translation>Es gibt bereits einen Server namens „%1“.</translation>
    </message>
    <message>
        <source>One value looks like a secret, and settings keep none.
Write %1 in its place, and set that variable.</source>
        <translation>Ein Wert sieht wie ein Geheimnis aus, und die Einstellungen speichern keine.
Schreiben Sie stattdessen %1 und setzen Sie diese Variable.</translation>
    </message>
    <message>
        <source>“%1” was left out, because it is reached by URL.</source>
        <translation>„%1“ wurde ausgelassen, weil der Server per URL erreicht wird.</translation>
    </message>
    <message>
        <source>This replaces your server of that name.</source>
        <translation>Dies ersetzt Ihren gleichnamigen Server.</translation>
    </message>
    <message>
        <source>Secrets were not stored. Set these variables and start Retort again: %1</source>
        <translation>Geheimnisse wurden nicht gespeichert. Setzen Sie diese Variablen und starten Sie Retort neu: %1</translation>
    </message>
    <message>
        <source>The file has no server with a command.</source>
        <translation>Die Datei enthält keinen Server mit einem Befehl.</translation>
    </message>
    <message>
        <source>The file&apos;s commands are too long to show. Import fewer at a time.</source>
        <translation>Die Befehle der Datei sind zu lang zum Anzeigen. Importieren Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>There can be at most %1 servers.</source>
        <translation>Es sind höchstens %1 Server möglich.</translation>
    </message>
</context>
<context>
    <name>retort::ToolServerDialog</name>
    <message>
        <source>Offer its tools</source>
        <translation>Seine Werkzeuge anbieten</translation>
    </message>
    <message>
        <source>Add a tool server</source>
        <translation>Werkzeugserver hinzufügen</translation>
    </message>
    <message>
        <source>Edit a tool server</source>
        <translation>Werkzeugserver bearbeiten</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>The command runs on this computer with your rights.</source>
        <translation>Der Befehl läuft auf diesem Computer mit Ihren Rechten.</translation>
    </message>
    <message>
        <source>For a secret, write ${NAME} and set that variable before you start Retort.</source>
        <translation>Schreiben Sie für ein Geheimnis ${NAME} und setzen Sie diese Variable, bevor Sie Retort starten.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Write each variable on a line of its own, as NAME=value.</source>
        <translation>Schreiben Sie jede Variable in eine eigene Zeile, als NAME=Wert.</translation>
    </message>
</context>
<context>
    <name>retort::ToolService</name>
    <message>
        <source>The code stopped waiting for it.</source>
        <translation>Der Code hat nicht länger darauf gewartet.</translation>
    </message>
    <message>
        <source>The run ended before the tool answered.</source>
        <translation>Der Lauf endete, bevor das Werkzeug antwortete.</translation>
    </message>
    <message>
        <source>Tools can be called only while a cell runs.</source>
        <translation>Werkzeuge lassen sich nur aufrufen, während eine Zelle läuft.</translation>
    </message>
    <message>
        <source>One run may call tools %1 times.</source>
        <translation>Ein Lauf darf Werkzeuge %1-mal aufrufen.</translation>
    </message>
    <message>
        <source>The arguments are too deeply nested, or not JSON.</source>
        <translation>Die Argumente sind zu tief verschachtelt oder kein JSON.</translation>
    </message>
    <message>
        <source>Tools are not called while code is run again, and the first run has no recorded answer of %1 to these arguments.</source>
        <translation>Beim erneuten Ausführen werden keine Werkzeuge aufgerufen, und vom ersten Lauf ist keine Antwort von %1 auf diese Argumente aufgezeichnet.</translation>
    </message>
    <message>
        <source>This answer of %1 was not recorded, because a run keeps at most %2 MiB of answers.</source>
        <translation>Diese Antwort von %1 wurde nicht aufgezeichnet, weil ein Lauf höchstens %2 MiB an Antworten aufbewahrt.</translation>
    </message>
    <message>
        <source>The user has not allowed the tool %1.</source>
        <translation>Der Benutzer hat das Werkzeug %1 nicht erlaubt.</translation>
    </message>
</context>
<context>
    <name>retort::ToolsPage</name>
    <message>
        <source>Tool servers</source>
        <translation>Werkzeugserver</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>Keine Server</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>Ohne Rückfrage erlaubt</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Add the example</source>
        <translation>Beispiel hinzufügen</translation>
    </message>
    <message>
        <source>Reads the servers of an mcpServers file.</source>
        <translation>Liest die Server aus einer mcpServers-Datei.</translation>
    </message>
    <message>
        <source>Server lists (*.json);;All files (*)</source>
        <translation>Serverlisten (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import tool servers</source>
        <translation>Werkzeugserver importieren</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the server “%1”?</source>
        <translation>Den Server „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Its tools will be gone from all chats.</source>
        <translation>Seine Werkzeuge fehlen dann in allen Chats.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Tools of the server</source>
        <translation>Werkzeuge des Servers</translation>
    </message>
    <message>
        <source>The tools of the chosen server appear here.</source>
        <translation>Hier erscheinen die Werkzeuge des gewählten Servers.</translation>
    </message>
    <message>
        <source>Code can call the tools of MCP servers. They run outside the sandbox, so you are asked first. Changes here take effect at once.</source>
        <translation>Code kann die Werkzeuge von MCP-Servern aufrufen. Sie laufen außerhalb der Sandbox, daher werden Sie vorher gefragt. Änderungen hier gelten sofort.</translation>
    </message>
    <message>
        <source>These servers come from --tools. Start Retort without it to use or change your own.</source>
        <translation>Diese Server stammen aus --tools. Starten Sie Retort ohne diese Option, um Ihre eigenen zu nutzen oder zu ändern.</translation>
    </message>
    <message>
        <source>Run these commands on this computer, with your rights?</source>
        <translation>Diese Befehle auf diesem Computer mit Ihren Rechten ausführen?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, for a server that has changed or is gone</source>
        <translation>%1, für einen geänderten oder entfernten Server</translation>
    </message>
    <message>
        <source>%1, always</source>
        <translation>%1, immer</translation>
    </message>
    <message>
        <source>%1, in this chat</source>
        <translation>%1, in diesem Chat</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>starting…</source>
        <translation>startet…</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>funktioniert nicht</translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n Werkzeug</numerusform>
            <numerusform>%n Werkzeuge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TranscriptModel</name>
    <message>
        <source>Show in the output</source>
        <translation>In der Ausgabe anzeigen</translation>
    </message>
    <message>
        <source>Found in a part that is left out above:</source>
        <translation>In einem oben ausgelassenen Teil gefunden:</translation>
    </message>
</context>
<context>
    <name>retort::TranscriptReader</name>
    <message>
        <source>You: %1</source>
        <translation>Sie: %1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
</context>
<context>
    <name>retort::TranscriptView</name>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
</context>
<context>
    <name>retort::Tunnel</name>
    <message>
        <source>This is not a well-formed host and port. Use a plain name, or an address as 192.0.2.1.</source>
        <translation>Host und Port sind nicht korrekt angegeben. Verwenden Sie einen einfachen Namen oder eine Adresse wie 192.0.2.1.</translation>
    </message>
    <message>
        <source>The request has a malformed chunk.</source>
        <translation>Die Anfrage enthält einen fehlerhaften Chunk.</translation>
    </message>
    <message>
        <source>The connection was closed without an answer. Try again.</source>
        <translation>Die Verbindung wurde ohne Antwort geschlossen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The answer is not HTTP. Check the port, or use https://.</source>
        <translation>Die Antwort ist kein HTTP. Prüfen Sie den Port oder verwenden Sie https://.</translation>
    </message>
    <message>
        <source>The system&apos;s proxy answered with status %1. Check its settings.</source>
        <translation>Der Proxy des Systems hat mit Status %1 geantwortet. Prüfen Sie seine Einstellungen.</translation>
    </message>
    <message>
        <source>It had not answered yet when the request ended.</source>
        <translation>Beim Ende der Anfrage lag noch keine Antwort vor.</translation>
    </message>
</context>
<context>
    <name>retort::Turn</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run.</source>
        <translation>Die Antwort hat das Längenlimit des Modells erreicht, daher wurde nichts davon ausgeführt.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Stopped: the model sent three empty replies in a row.</source>
        <translation>Gestoppt: Das Modell hat drei leere Antworten in Folge gesendet.</translation>
    </message>
    <message>
        <source>Stopped: the model keeps proposing code that has already run.</source>
        <translation>Gestoppt: Das Modell schlägt immer wieder Code vor, der schon ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Stopped: the same code failed the same way three times.</source>
        <translation>Gestoppt: Derselbe Code ist dreimal auf dieselbe Weise fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %n model request(s) for one message.</source>
        <translation>
            <numerusform>Beim Limit von %n Modellanfrage pro Nachricht gestoppt.</numerusform>
            <numerusform>Beim Limit von %n Modellanfragen pro Nachricht gestoppt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TypingAid</name>
    <message>
        <source>No completions.</source>
        <translation>Keine Vervollständigungen.</translation>
    </message>
    <message>
        <source>No help is known for this.</source>
        <translation>Dazu gibt es keine Hilfe.</translation>
    </message>
    <message>
        <source>More is known when the running code has ended.</source>
        <translation>Mehr dazu gibt es, sobald der laufende Code beendet ist.</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Sandbox wird gestartet…</translation>
    </message>
    <message>
        <source>Run some code to get help on its variables.</source>
        <translation>Mehr dazu gibt es, sobald Code ausgeführt wurde.</translation>
    </message>
</context>
<context>
    <name>retort::UnconfinedSandbox</name>
    <message>
        <source>Code is not confined: it can read, change and send anything that you can.</source>
        <translation>Code ist nicht isoliert: Er kann alles lesen, ändern und senden, was Sie auch können.</translation>
    </message>
    <message>
        <source>Host (unconfined)</source>
        <translation>Host (nicht isoliert)</translation>
    </message>
    <message>
        <source>Unconfined</source>
        <translation>Nicht isoliert</translation>
    </message>
    <message>
        <source>Code runs as you, with your files and your network. Retort asks before every run.</source>
        <translation>Code läuft mit Ihren Rechten, Ihren Dateien und Ihrem Netzwerk. Retort fragt vor jedem Lauf.</translation>
    </message>
</context>
<context>
    <name>retort::UndoCommand</name>
    <message>
        <source>There is no undo to take back.</source>
        <translation>Es wurde nichts rückgängig gemacht, was sich zurücknehmen ließe.</translation>
    </message>
    <message>
        <source>There is nothing to undo: no run that still counts has changed files or variables.</source>
        <translation>Es gibt nichts rückgängig zu machen: Kein noch gültiger Lauf hat Dateien oder Variablen geändert.</translation>
    </message>
    <message>
        <source>Nothing was undone. %1 Give --partly to undo the rest.</source>
        <translation>Es wurde nichts rückgängig gemacht. %1 Geben Sie --partly an, um den Rest rückgängig zu machen.</translation>
    </message>
    <message>
        <source>These files have changed since: %1. Move them away, or decide in the window.</source>
        <translation>Diese Dateien wurden seitdem geändert: %1. Verschieben Sie sie, oder entscheiden Sie im Fenster.</translation>
    </message>
    <message>
        <source>These cannot be restored, because a version was not kept: %1.</source>
        <translation>Diese lassen sich nicht wiederherstellen, weil eine Version nicht aufbewahrt wurde: %1.</translation>
    </message>
    <message>
        <source>These cannot be restored, because something else is in their place: %1.</source>
        <translation>Diese lassen sich nicht wiederherstellen, weil an ihrer Stelle etwas anderes liegt: %1.</translation>
    </message>
    <message>
        <source>These changed while the code ran, by it or by you: %1. With --all they go back too.</source>
        <translation>Diese wurden während des Laufs geändert, vom Code oder von Ihnen: %1. Mit --all werden auch sie zurückgesetzt.</translation>
    </message>
    <message>
        <source>The variables need cells to run again that could have effects: %1. Give --run-again when the chat goes on.</source>
        <translation>Für die Variablen müssen Zellen erneut laufen, die Nebenwirkungen haben könnten: %1. Geben Sie --run-again an, wenn Sie den Chat fortsetzen.</translation>
    </message>
    <message>
        <source>The variables need cells that did not finish: %1.</source>
        <translation>Die Variablen brauchen Zellen, die nicht zu Ende liefen: %1.</translation>
    </message>
    <message>
        <source>Name the chat: retort undo ID</source>
        <translation>Geben Sie den Chat an: retort undo ID</translation>
    </message>
</context>
<context>
    <name>retort::Unpacker</name>
    <message>
        <source>The archive is damaged.</source>
        <translation>Das Archiv ist beschädigt.</translation>
    </message>
    <message>
        <source>The archive holds more than Retort unpacks.</source>
        <translation>Das Archiv enthält mehr, als Retort entpackt.</translation>
    </message>
    <message>
        <source>The archive has an entry that is not safe to unpack: %1</source>
        <translation>Das Archiv enthält einen Eintrag, der sich nicht sicher entpacken lässt: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space.</source>
        <translation>%1 kann nicht geschrieben werden: %2. Prüfen Sie den freien Speicherplatz.</translation>
    </message>
</context>
<context>
    <name>retort::UserSaves</name>
    <message>
        <source>Its folder cannot be opened: %1</source>
        <translation>Der Ordner der Datei kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>A link or a folder is in its place</source>
        <translation>An der Stelle der Datei liegt ein Link oder ein Ordner</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>retort::VariablesPlan</name>
    <message>
        <source>The sandbox had too little memory left to save the latest variables.</source>
        <translation>Die Sandbox hatte zu wenig freien Arbeitsspeicher, um die neuesten Variablen zu speichern.</translation>
    </message>
    <message>
        <source>The latest variables were too large to save.</source>
        <translation>Die neuesten Variablen waren zu groß zum Speichern.</translation>
    </message>
    <message>
        <source>The disk had no room for the latest variables.</source>
        <translation>Auf dem Datenträger war kein Platz für die neuesten Variablen.</translation>
    </message>
    <message>
        <source>The variables were not saved as they stand after these cells.</source>
        <translation>Der Stand der Variablen nach diesen Zellen wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>The variables were saved by another kind of sandbox, which alone may load them.</source>
        <translation>Die Variablen wurden von einer anderen Art von Sandbox gespeichert, und nur diese darf sie laden.</translation>
    </message>
    <message>
        <source>These cannot be saved: %1.</source>
        <translation>Diese lassen sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>The variables of %1 are never saved.</source>
        <translation>Variablen von %1 werden nie gespeichert.</translation>
    </message>
</context>
<context>
    <name>retort::VariablesReturn</name>
    <message>
        <source>Bringing the variables back…</source>
        <translation>Die Variablen werden zurückgeholt…</translation>
    </message>
    <message>
        <source>Running them was cancelled.</source>
        <translation>Das Ausführen dieser Zellen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>They used the network, so they wait for your yes.</source>
        <translation>Diese Zellen haben das Netzwerk genutzt und warten daher auf Ihre Zustimmung.</translation>
    </message>
    <message>
        <source>They would run unconfined, so they wait for your yes.</source>
        <translation>Diese Zellen würden nicht isoliert laufen und warten daher auf Ihre Zustimmung.</translation>
    </message>
    <message>
        <source>The saved variables are back.</source>
        <translation>Die gespeicherten Variablen sind wieder da.</translation>
    </message>
    <message>
        <source>The saved variables are back. No cell ran again.</source>
        <translation>Die gespeicherten Variablen sind wieder da. Keine Zelle lief erneut.</translation>
    </message>
    <message>
        <source>The variables are back as an earlier run left them.</source>
        <translation>Die Variablen sind wieder da, auf dem Stand eines früheren Laufs.</translation>
    </message>
    <message>
        <source>What these cells made is missing: %1.</source>
        <translation>Was diese Zellen erzeugt haben, fehlt: %1.</translation>
    </message>
    <message>
        <source>%1 did not finish the first time, and was left out.</source>
        <translation>%1 wurde beim ersten Mal nicht fertig und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Rebuilding variables: cell %L1 of %L2…</source>
        <translation>Variablen werden neu aufgebaut: Zelle %L1 von %L2…</translation>
    </message>
    <message>
        <source>%1 failed this time: %2</source>
        <translation>%1 ist diesmal fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1 gave other output this time, so its values may differ.</source>
        <translation>%1 lieferte diesmal eine andere Ausgabe, die Werte können daher abweichen.</translation>
    </message>
    <message>
        <source>The shell did not come back whole: %1</source>
        <translation>Die Shell wurde nicht vollständig wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>Until the sandbox is restarted, code works on a mirror of the workspace, which lacks links and files over 2 GiB, and cannot change a Git repository.</source>
        <translation>Bis zum Neustart der Sandbox arbeitet Code auf einer Spiegelkopie des Arbeitsordners, in der Links und Dateien über 2 GiB fehlen, und kann kein Git-Repository ändern.</translation>
    </message>
    <message>
        <source>The variables were not rebuilt. %1</source>
        <translation>Die Variablen wurden nicht neu aufgebaut. %1</translation>
    </message>
    <message numerus="yes">
        <source>Variables were rebuilt by running %n cell(s) again.</source>
        <translation>
            <numerusform>Die Variablen wurden durch erneutes Ausführen von %n Zelle neu aufgebaut.</numerusform>
            <numerusform>Die Variablen wurden durch erneutes Ausführen von %n Zellen neu aufgebaut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The variables are back, after running %n cell(s) again: %1.</source>
        <translation>
            <numerusform>Die Variablen sind wieder da, nachdem %n Zelle erneut ausgeführt wurde: %1.</numerusform>
            <numerusform>Die Variablen sind wieder da, nachdem %n Zellen erneut ausgeführt wurden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These variables are gone: %1.</source>
        <translation>Diese Variablen sind verloren: %1.</translation>
    </message>
    <message>
        <source>These variables are gone, since passwords and keys are never saved: %1.</source>
        <translation>Diese Variablen sind verloren, da Passwörter und Schlüssel nie gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>These connections are open again, without their temporary tables, settings and uncommitted changes: %1.</source>
        <translation>Diese Verbindungen sind wieder offen, aber ohne ihre temporären Tabellen, Einstellungen und nicht festgeschriebenen Änderungen: %1.</translation>
    </message>
    <message>
        <source>The variables of earlier runs are gone. Files remain.</source>
        <translation>Die Variablen früherer Läufe sind verloren. Die Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Running the cells again was cancelled.</source>
        <translation>Das erneute Ausführen der Zellen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>retort::VariablesTab</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
</context>
<context>
    <name>retort::VariablesView</name>
    <message>
        <source>The variables of Python code appear here after it has run.</source>
        <translation>Hier erscheinen die Variablen von Python-Code, nachdem er gelaufen ist.</translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation>Als Tabelle öffnen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Back to the variables</source>
        <translation>Zurück zu den Variablen</translation>
    </message>
    <message>
        <source>Code has run since this table was opened.</source>
        <translation>Seit dem Öffnen dieser Tabelle wurde Code ausgeführt.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The sandbox has ended. Its saved variables come back with the next run.</source>
        <translation>Die Sandbox wurde beendet. Die gespeicherten Variablen kommen mit dem nächsten Lauf zurück.</translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation>Erste %L1 von %L2 Zeilen</translation>
    </message>
    <message>
        <source>The table could not be written to a file: %1</source>
        <translation>Die Tabelle konnte nicht in eine Datei geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The table opens when the code that is running has ended.</source>
        <translation>Die Tabelle öffnet sich, sobald der laufende Code fertig ist.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>retort::ViewerPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>To see it with its formats, Retort needs the document viewer (%1 MB).</source>
        <translation>Um die Datei mit ihrer Formatierung anzuzeigen, braucht Retort den Dokumentbetrachter (%1 MB).</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
</context>
<context>
    <name>retort::Watchdog</name>
    <message>
        <source>Out of memory: the code used more than the limit of %1 MiB, so its largest process was killed. Work on less data at a time, or raise the memory limit.</source>
        <translation>Zu wenig Arbeitsspeicher: Der Code hat das Limit von %1 MiB überschritten, daher wurde sein größter Prozess beendet. Verarbeiten Sie weniger Daten auf einmal oder erhöhen Sie das Arbeitsspeicherlimit.</translation>
    </message>
    <message>
        <source>The code started more than %1 processes, so the sandbox was ended. Start fewer, or raise the limit.</source>
        <translation>Der Code hat mehr als %1 Prozesse gestartet, daher wurde die Sandbox beendet. Starten Sie weniger oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>The code started more than %1 threads, so the sandbox was ended. Start fewer, or raise the limit on processes.</source>
        <translation>Der Code hat mehr als %1 Threads gestartet, daher wurde die Sandbox beendet. Starten Sie weniger oder erhöhen Sie das Prozesslimit.</translation>
    </message>
</context>
<context>
    <name>retort::WindowLayout</name>
    <message>
        <source>Larger text would not fit this screen.</source>
        <translation>Größerer Text würde nicht auf diesen Bildschirm passen.</translation>
    </message>
</context>
<context>
    <name>retort::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>&amp;Chat</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>C&amp;ode</translation>
    </message>
    <message>
        <source>E&amp;ditor</source>
        <translation>&amp;Editor</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Retort</source>
        <translation>Über &amp;Retort</translation>
    </message>
    <message>
        <source>&amp;New chat</source>
        <translation>&amp;Neuer Chat</translation>
    </message>
    <message>
        <source>New chat o&amp;utside the project</source>
        <translation>Neuer Chat &amp;außerhalb des Projekts</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a note&amp;book…</source>
        <translation>Noteboo&amp;k öffnen…</translation>
    </message>
    <message>
        <source>Jupyter notebooks (*.ipynb)</source>
        <translation>Jupyter-Notebooks (*.ipynb)</translation>
    </message>
    <message>
        <source>Open a folder as a &amp;project…</source>
        <translation>Ordner als &amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Re&amp;cent projects</source>
        <translation>&amp;Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace in code</source>
        <translation>Im Code suchen &amp;und ersetzen</translation>
    </message>
    <message>
        <source>Run &amp;all cells or proposals</source>
        <translation>Alle &amp;Zellen oder Vorschläge ausführen</translation>
    </message>
    <message>
        <source>Open the last &amp;code in Scratch</source>
        <translation>Letzten &amp;Code im Notizblock öffnen</translation>
    </message>
    <message>
        <source>&amp;New Scratch tab</source>
        <translation>&amp;Neuer Notizblock-Tab</translation>
    </message>
    <message>
        <source>Go to the cha&amp;t</source>
        <translation>Zum &amp;Chat</translation>
    </message>
    <message>
        <source>&amp;Attach files…</source>
        <translation>&amp;Dateien anhängen…</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Open a notebook</source>
        <translation>Notebook öffnen</translation>
    </message>
    <message>
        <source>Attach &amp;folder…</source>
        <translation>&amp;Ordner anhängen…</translation>
    </message>
    <message>
        <source>Export a &amp;report…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Teams…</source>
        <translation>&amp;Teams…</translation>
    </message>
    <message>
        <source>&amp;Disk use…</source>
        <translation>&amp;Speicherbelegung…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Search chats</source>
        <translation>&amp;Chats durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Edit the last message…</source>
        <translation>Letzte Nachricht &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Re&amp;generate the answer</source>
        <translation>Antwort &amp;neu erzeugen</translation>
    </message>
    <message>
        <source>Re&amp;wind the last message…</source>
        <translation>Letzte Nachricht &amp;zurückspulen…</translation>
    </message>
    <message>
        <source>C&amp;opy the last answer</source>
        <translation>Letzte Antwort &amp;kopieren</translation>
    </message>
    <message>
        <source>Re&amp;member this…</source>
        <translation>Dies &amp;merken…</translation>
    </message>
    <message>
        <source>Repla&amp;y…</source>
        <translation>&amp;Wiederholen…</translation>
    </message>
    <message>
        <source>Run on &amp;new data…</source>
        <translation>Mit neuen Da&amp;ten ausführen…</translation>
    </message>
    <message>
        <source>What &amp;left this machine…</source>
        <translation>Was diesen Rechner &amp;verlassen hat…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>The project&apos;s &amp;instructions…</source>
        <translation>Anweisungen des &amp;Projekts…</translation>
    </message>
    <message>
        <source>This &amp;chat&apos;s settings…</source>
        <translation>&amp;Einstellungen dieses Chats…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Run the selection or the &amp;line</source>
        <translation>Aus&amp;wahl oder Zeile ausführen</translation>
    </message>
    <message>
        <source>Run the last code a&amp;gain</source>
        <translation>Letzten Code &amp;erneut ausführen</translation>
    </message>
    <message>
        <source>&amp;Edit the proposal</source>
        <translation>Vorschlag &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Decline…</source>
        <translation>Ab&amp;lehnen…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Res&amp;tart the sandbox</source>
        <translation>Sandbox &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Undo the last run</source>
        <translation>Letzten Lauf rückgängig &amp;machen</translation>
    </message>
    <message>
        <source>Rebuild the &amp;variables…</source>
        <translation>&amp;Variablen neu aufbauen…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>&amp;Help on this name</source>
        <translation>&amp;Hilfe zu diesem Namen</translation>
    </message>
    <message>
        <source>Toggle co&amp;mment</source>
        <translation>&amp;Kommentar umschalten</translation>
    </message>
    <message>
        <source>H&amp;istory of what was run…</source>
        <translation>Verlauf der &amp;Läufe…</translation>
    </message>
    <message>
        <source>&amp;Rename the tab…</source>
        <translation>Tab &amp;umbenennen…</translation>
    </message>
    <message>
        <source>C&amp;lose the tab</source>
        <translation>Tab &amp;schließen</translation>
    </message>
    <message>
        <source>Ne&amp;xt tab</source>
        <translation>Nächster &amp;Tab</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>V&amp;origer Tab</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>Befehls&amp;palette…</translation>
    </message>
    <message>
        <source>Show or hide the &amp;list of chats</source>
        <translation>Chat&amp;liste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Show or hide the &amp;side panel</source>
        <translation>&amp;Seitenleiste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Go to the &amp;message box</source>
        <translation>Zum &amp;Nachrichtenfeld</translation>
    </message>
    <message>
        <source>Go to S&amp;cratch</source>
        <translation>Zum Notiz&amp;block</translation>
    </message>
    <message>
        <source>&amp;Go to Files</source>
        <translation>Zu den &amp;Dateien</translation>
    </message>
    <message>
        <source>Go to &amp;Variables</source>
        <translation>Zu den Va&amp;riablen</translation>
    </message>
    <message>
        <source>Go to &amp;Data</source>
        <translation>Zu den Da&amp;ten</translation>
    </message>
    <message>
        <source>&amp;Enlarge the output</source>
        <translation>&amp;Ausgabe vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Lö&amp;sen</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Anheften</translation>
    </message>
</context>
<context>
    <name>retort::WorkbookPreview</name>
    <message>
        <source>Sheet of %1</source>
        <translation>Blatt aus %1</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Blatt wird gelesen…</translation>
    </message>
    <message>
        <source>This sheet cannot be shown with its formats. Try Table.</source>
        <translation>Dieses Blatt kann nicht mit seiner Formatierung angezeigt werden. Versuchen Sie „Tabelle“.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
</context>
<context>
    <name>retort::WorksheetView</name>
    <message>
        <source>Charts and pictures: %1</source>
        <translation>Diagramme und Bilder: %1</translation>
    </message>
</context>
<context>
    <name>retort::WorkspaceTree</name>
    <message>
        <source>Only in this chat</source>
        <translation>Nur in diesem Chat</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>Datei suchen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Pictures that runs displayed, and files that are no longer on disk</source>
        <translation>Bilder, die Läufe angezeigt haben, und Dateien, die nicht mehr auf dem Datenträger sind</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Wird gesucht…</translation>
    </message>
    <message>
        <source>Holds files of this chat</source>
        <translation>Enthält Dateien dieses Chats</translation>
    </message>
    <message>
        <source>Show more (%L1 left)</source>
        <translation>Mehr anzeigen (noch %L1)</translation>
    </message>
    <message>
        <source>No file matches</source>
        <translation>Keine Datei gefunden</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Keine Dateien</translation>
    </message>
</context>
<context>
    <name>retort::ZoomView</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
</TS>
