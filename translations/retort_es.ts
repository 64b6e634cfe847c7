<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AllowList</name>
    <message>
        <source>“%1” is not syntax that can be blocked. Use: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a Python name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Attachment</name>
    <message>
        <source>Copying was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than %L1 files or folders. Open it as the workspace instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlobStore</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its stored version is damaged. Run the code again to make the file anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of the file was not kept, or is no longer in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not keep a copy in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bubblewrap</name>
    <message>
        <source>The sandbox needs bubblewrap, which was not found. Install the package &quot;bubblewrap&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox could not be prepared: too many files are open. Close some chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bubblewrap is too old. Install version 0.7 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that you may open the workspace and the Python interpreter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AppArmor keeps programs from making user namespaces here, as on Ubuntu 24.04. To allow it for bubblewrap, save this line as /etc/apparmor.d/retort-bwrap, then run &quot;sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap&quot;:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl kernel.unprivileged_userns_clone=1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl user.max_user_namespaces=15000&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system refuses user namespaces, as containers and chroots often do. Run Retort outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CellMarks</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChatExport</name>
    <message>
        <source>Hidden files are left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files were too large to keep, or are no longer stored: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To read the chat, open %1.html in a browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run it again, open %1.ipynb in Jupyter, or run “python %1.py” in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that the code starts from are in this folder. Those that it made are in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chat in Retort, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, reviewing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited by the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture %1 is too large, or is no longer stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Called tools: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model wrote this code, and outside Retort no sandbox confines it. Read it before you run it. Cells that failed run again, because later ones may use what they did before failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a table. Rows: %1. Columns: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer was too long to be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChatsCommand</name>
    <message>
        <source>--format must be one of these: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: retort chats list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or: retort chats export ID --format ipynb|md|html|py|zip --out PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or: retort chats sent ID</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CleanRun</name>
    <message>
        <source>No temporary folder could be made (%1). Free some space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was kept from reaching %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Contact</name>
    <message>
        <source>Contacted %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was refused: it is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code gave up on %1 while it waited to be allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is allowed, but could not be reached.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ContainerEngine</name>
    <message>
        <source>Neither Docker nor Podman was found. Install one of them and put its command on PATH, or choose another sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs Windows containers. Switch it to Linux containers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remote host of %1 refused the SSH login. Make sure that ssh gets in without asking anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secure connection to %1 failed. Check the certificates of its context or DOCKER_CERT_PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group that owns its socket (usually &quot;docker&quot;) and log in again, or use a rootless engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The remote host of %1 cannot be reached. Check the network, and the context or DOCKER_HOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not running. Start it, or select a context whose engine is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer. Restart it, or check the connection if it is on another computer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ContainerPlan</name>
    <message>
        <source>Files are copied to and from the container. Read-only folders and kept packages are not there, and installed packages last only as long as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code could share the workspace only as root here, so files are copied to and from the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed packages last only as long as the container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code cannot read %1, because that folder is closed to other users.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot cap memory and processes here. They are measured instead, so code can pass their limits for a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot limit processor use here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SELinux does not confine this container, because your folders would have to be relabelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>The file shrank while it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>The message does not fit the model&apos;s context of %1 tokens. Shorten it, attach long text as a file, or raise the context size in the chat&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiskBudget</name>
    <message>
        <source>The code wrote more than %1 MiB to disk in one run, so the sandbox was ended. Delete the files that are not needed, and write less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was about to fill the disk, so the sandbox was ended. Free some space, and write less.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>E2bAnswer</name>
    <message>
        <source>no usable answer came in time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupyter notebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its outputs, and ready to run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file to read in any browser. It loads nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text to edit or paste, with the pictures inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code that ran, with the chat as comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zip for a colleague</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notebook, the page and the script, with the files of the chat&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat has nothing to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileBundles</name>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be saved in %1. %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderHandle</name>
    <message>
        <source>It is a link, folder, pipe or device rather than an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FrameReader</name>
    <message>
        <source>an oversized frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a malformed frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame out of sequence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Grants</name>
    <message>
        <source>&quot;%1&quot; is not a host. Give a name or an address, and perhaps a port, such as example.com or 192.168.1.5:8080.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GroupForm</name>
    <message>
        <source>“code_execution” is neither true nor false, so no code runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Installs</name>
    <message>
        <source>pip did not name its index. Run &quot;retort setup&quot;, or set PIP_INDEX_URL. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sandbox on another computer cannot keep packages. Add them to its image or template instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat&apos;s Python is in its workspace, where code may have changed it. Keep the package from a chat with another Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be installed for all chats:
%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>No Python was found. Install Python 3.9 or later, or name one with --python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a program. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not part of a Python installation. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Open this address in your browser?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LocalTree</name>
    <message>
        <source>The workspace %1 cannot be read: %2. Create the folder again, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>The record of the files at that time is missing or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>Not copied to the sandbox:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying files to the sandbox: %1 of %2, %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not copied back from the sandbox:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its deletion, since it may have gone into a file that was not copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying files from the sandbox: %1 of %2, %3 of %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an existing .git is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workspace has another version, which the sandbox was not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox sent nonsense while files were copied, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a plain path inside the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it changed while it was copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file may have %1, and the files of one run %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a link, pipe, socket or device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1 files and folders are copied, %2 levels deep, and only from readable folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox stopped answering while files were copied, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NamedCode</name>
    <message>
        <source>The filename “%1” is not allowed. Name a file inside the workspace, by a relative path and outside .git.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save the code as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutputLog</name>
    <message>
        <source>The whole output could not be saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[The log ends here, at its limit of %1 MiB.]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>%1 could not be removed whole. Delete it from %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PraisonForm</name>
    <message>
        <source>“agents” is ignored, because the file also has “roles”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long once the topic is filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This uses {topic}, but the file has no topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“tools” is ignored: Retort never loads Python tools that a file names. Offer them through an MCP server instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no role “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task has no “description”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task needs an “agent”, because there are several roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to do: the file has neither a “topic” nor “tasks”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“code_execution” is not true, false or a map, so no code runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“use_docker” is false, which in AutoGen runs code unconfined. Retort uses its local sandbox instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“use_docker” is neither true nor false, and is taken as true. A team file cannot choose the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work_dir “%1” leads out of the folder that the team file is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work_dir “%1” is a hidden folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work_dir “%1” is a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work_dir is refused. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileFlag</name>
    <message>
        <source>The dates are ambiguous: the day or the month may come first. They stay text until the date order is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers are ambiguous: the mark may be a decimal mark or a thousands separator. They stay text until the decimal mark is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most values are numbers, but the column stays text because of those that are not (%1). Setting its type to number makes those gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values look like dates, but the column stays text because of those that cannot be read as one (%1). Setting its type to date makes those gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers have different units, so they stay text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These numbers may be a spreadsheet&apos;s serial dates. If so, set the type to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that do not fit the chosen type become gaps (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values have a fraction, so the type is number rather than integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers are stored as text, and are converted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8, and its encoding is a guess: %1. Check its letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cells hold a NUL character, and are cut off there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No header row was found, so the columns are numbered. If there is one, set it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has two rows. Check the column names, or set the header row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row below the header holds units or remarks, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header has merged cells (%1). Check the column names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are merged cells (%1). Only the first cell of each has the value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total and subtotal rows are left out (%1), so that nothing is counted twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that may be totals or subtotals are kept (%1). Check before adding up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows above the header are left out (%1), though they may be data or another table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another table seems to begin further down, and is read as part of this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column divides the table, so there may be two tables side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some rows have more fields than the header (%1), so their values may be shifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some rows have fewer fields than the header (%1). The rest are gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is out of place, so fields or rows may have run together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has hidden sheets: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden rows or columns are included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas with no stored result are gaps (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet errors are read as gaps (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title rows above the table are left out (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes below the table are left out (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetitions of the header are left out (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name was empty or taken, so this one is made up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that stand for a missing value are read as gaps (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are codes, with leading zeros or many digits, and stay text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit beside the numbers is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Percentages are divided by 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date order is taken from the other dates in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Years have two digits, and are read as 1969 to 2068, with the year last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times are converted to UTC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the first sheet, but the first that holds a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further sheets are not described (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document has other lists too: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>column names, then a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See row %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>There is no tool named “%1”. The only tool is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments must be a JSON object with the code as a string in “code”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code block is not closed, so it may be cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fence inside the code ends the block early. Put the code in a longer fence (````).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is longer than %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProtectedFolders</name>
    <message>
        <source>your home folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort&apos;s settings and history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the programs that Retort runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your credentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>programs that start by themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your session&apos;s sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other programs&apos; sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a workspace or a shared folder, because code could then reach %2 (%3). Choose a folder made for this work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProxyRequest</name>
    <message>
        <source>This is not an HTTP/1 request. Use the proxy as http://, with HTTP or CONNECT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TRACE requests are not passed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request to a proxy needs a whole http:// address. Use CONNECT for anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request has a malformed header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the request is unclear. Give one Content-Length, or send chunks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReaderScratch</name>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Changes in %1 may be missing from the list. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders are followed at most %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %L1 files and folders are recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not kept: it is a link, and links are never followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not kept: it is a pipe, socket or device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1 of new content is recorded at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is almost full. Free some space to have versions kept again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stored versions have reached %1. Delete old ones from %2 to make room.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RiskNotes</name>
    <message>
        <source>Deletes files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May overwrite files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installs packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: lines %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunRecord</name>
    <message>
        <source>A run shows at most %1 pictures and %2 MiB of them; the rest are left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The sandbox&apos;s system call filter could not be built. Check that the kernel supports seccomp.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>[… %1 characters left out …]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cannot read %1: %2. Mend the file or move it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Retort. Update Retort to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SharedFolders</name>
    <message>
        <source>The workspace %1 is not there. Create the folder again, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The read-only folder %1 is gone or has become a link, so code cannot see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for packages, %1, could not be made. Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Other programs may run this file by themselves, outside the sandbox. Read it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamEditor</name>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teams stay as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This team comes with Retort. Duplicate it to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes are for this chat only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own team, for any chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs no code, because its file did not ask to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the file in %1, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamFile</name>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for a team file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort cannot run the framework “%1”. It runs files with “framework: autogen” or “framework: retort”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models, from your profiles or your server: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not ask to run code, so code is only shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks to run code in a Docker container.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks to run code in the local sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code works in an empty folder of the chat&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code can read, change and delete the files that are in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code can write files in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wants you to review each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wants runs to start without a question.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamFileQuestion</name>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a team file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code runs without a question, for as long as it is confined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking that Docker answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code can run in the local sandbox instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow in the local sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review each run in the local sandbox</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamLibrary</name>
    <message>
        <source>%1 is not a group chat. Open or run it as a team file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a team named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only group chats can be kept as teams. This one has tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” comes with Retort and cannot be changed. Duplicate it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team is larger than 1 MiB. Shorten its instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no team named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamMenu</name>
    <message>
        <source>Single assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (this chat&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit teams…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TeamRules</name>
    <message>
        <source>Every agent needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent&apos;s name must be one line of at most %1 visible characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two agents are named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one agent can pick the speaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text for “%1” is longer than %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model of “%1” must be a name, not an address or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team&apos;s name must be one line of at most %1 visible characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team needs an agent that speaks or writes code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reviewer needs an agent that writes code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An admin chooses the turns, so one agent must pick the speaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round limit must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The termination word must have from 1 to %1 visible characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a task, and so must speak or write code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team can have at most %1 agents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team can have at most %1 tasks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This code has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code has right-to-left letters, so parts of a line may be shown out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1 characters left out]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextPreviews</name>
    <message>
        <source>File contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scripts do not run here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its styles are left out here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in browser…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions of more than %1 are not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version before this one is not text, or is no longer kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>%1 is in the workspace, where code could add commands to it. Move it, or choose another --work-dir.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolServers</name>
    <message>
        <source>A server&apos;s name must be one line of at most 64 visible characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server “%1” has no command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “args” of the server “%1” must be a list of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “env” of the server “%1” must map names of variables to texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “cwd” of the server “%1” must be the path of a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no “mcpServers” object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 servers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolUse</name>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was refused: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was cancelled: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>The tool failed and gave no reason.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>There is no display for the window. In a terminal, use: retort run &quot;PROMPT&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace has no folder. Name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not attach %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run is using %1. Wait for it to end, or choose another workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has begun in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace %1 has been replaced by a link. Remove the link to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not open the workspace %1: %2. Choose a folder that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>YamlFields</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings that are not shown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be text. Put it in quotes if it begins with { or [.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file can name a model, but not an address or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys such as “%1:” are expected here, with a value after each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file cannot name a server, a key or a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list or a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” comes twice, and the later one counts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>YamlTree</name>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML does not allow control characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This alias refers to a value that contains it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second document begins here, but a team file has only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag %1 is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has too many values, or too much text, once its aliases are expanded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be a word. Put text that begins with { or [ in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only maps can be merged with &lt;&lt;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZipWriter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be a name in a zip file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read all of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, or is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::AllowListForm</name>
    <message>
        <source>What is blocked stays so, even if it is also allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module, or one part of it such as os.path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed built-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All other built-ins are blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked built-ins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed special attributes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add () to one that may also be called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked syntax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keywords such as class, with or while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when there is no sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis: files, tables and plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict: the list of Microsoft&apos;s CodeAct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculation: mathematics alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python that goes beyond these lists is not run. This catches mistakes, but is no sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is also in the list of what is blocked. Remove it there to allow it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::AppearanceForm</name>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers and dates follow the language. The View menu sets the text size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Attacher</name>
    <message>
        <source>Reading was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other files are still being attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before the files were attached.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::AttachmentChip</name>
    <message>
        <source>Reading, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what the model will be told of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop reading. The file is attached all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::AttachmentList</name>
    <message>
        <source>The picture could not be attached: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message may have %1 attachments. Attach their folder instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Attention</name>
    <message>
        <source>Code is waiting for your review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code wants to connect to a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running code is waiting for your answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is almost out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team is waiting for your answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::AzureLogin</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure needs a key, a token or a login. Add a key in the settings, set AZURE_OPENAI_API_KEY or AZURE_BEARER_TOKEN, or install the Azure CLI and run “az login”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Azure CLI gave no token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Azure CLI gave no token. It said: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “az login”, or give a key.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Card</name>
    <message>
        <source>Waiting for your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Almost out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ %L1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>installs a package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run automatically</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… The rest is in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 approves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave no clear verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before your edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs unconfined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code wants to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code wants to call the tool %1 of %2, which runs outside the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more. Show all arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CardResult</name>
    <message>
        <source>Go to line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpreter was restarted, so its variables are gone. Files remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows %1 as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show %n tool call(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Allow and run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allows %1 in this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install %1 and run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens your package index for the install alone. Anybody can publish a package, so check the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These changes were undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back what this run did to files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CardSections</name>
    <message>
        <source>Show all output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChangesView</name>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the difference is too long to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatHeader</name>
    <message>
        <source>Run automatically while confined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the list of chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chat</source>
        <translation type="unfinished">Nuevo chat</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One assistant. Pick a team instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unconfined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code can read and change your files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code sees a copy of this chat&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code sees this chat&apos;s folder, the folders you granted, and the system&apos;s programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network off</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You are asked before code reaches any other host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team&apos;s file leaves execution off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the model&apos;s code runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatList</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Nuevo chat</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats take %1 of %2 on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No chat matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatPage</name>
    <message>
        <source>The variables of this chat&apos;s earlier runs are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the model why, or what to do instead (optional):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatRecord</name>
    <message>
        <source>This chat is open in another Retort. Close it there, then open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write in %1. The disk may be full or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatSandbox</name>
    <message>
        <source>%1 is not a folder, so it cannot be shared with the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the workspace or behind a link. Grant the folder itself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatSession</name>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat was reopened, so the variables of earlier runs are gone. Files remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message may have %L1 characters. Attach longer text as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell may have %L1 characters. Put long data in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox was restarted, so all variables are gone. Files remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s settings changed, so all variables are gone. Files remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new sandbox was started, so the variables of earlier runs are gone. Files remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up. Choose one in Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code has run in another version of this chat. Files and variables are as it left them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 named no single speaker, so the next in order speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, and the model wrote no summary. Its older part is left out of the requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, so the model now gets a summary of its older part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server refuses tools, so the model now proposes code in fences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server refuses pictures, so the model goes on without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables of earlier runs were not rebuilt, so they are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not finish the first time, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuilding variables: cell %L1 of %L2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed this time: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave other output this time, so its values may differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Variables were rebuilt by running %n cell(s) again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The variables were not rebuilt. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version of these files is kept, because they are too large or there is no room, so what code does to them cannot be undone: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ChatStore</name>
    <message>
        <source>Cannot open the history in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history in %1 is from a newer Retort. Update Retort to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no chat %1. “retort chats list” shows those that are stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of this chat is damaged and cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the history in %1: %2. Free some disk space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history in %1 is read-only. Make it writable, or set RETORT_HOME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history in %1 is damaged (%2) and was left as it is. Restore it from a backup, or move it away to start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use the history in %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CloudSandboxes</name>
    <message>
        <source>Cloud sandboxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill the sandbox %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its programs end, and files that are only there are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With E2B as its sandbox, the open chat uses %1 from its next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may have internet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CodeCheck</name>
    <message>
        <source>Not run: code longer than %1 KiB cannot be checked. Put its data in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: checking it against the allow-list took too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: the sandbox ended before the code was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing %1 is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in %1 is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attribute %1 is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The syntax “%1” is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notebook command “%1” is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only parts of %1 are allowed, so it cannot be used as a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid Python: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using %1 is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: the code could not be checked against the allow-list. Make it shorter or less deeply nested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked by the allow-list. None of the code ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CodeRunner</name>
    <message>
        <source>Only Python can be checked against the allow-list, so only Python runs while it is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: the sandbox had just ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ColumnSummary</name>
    <message>
        <source>no summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %L1 distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 distinct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CommandLine</name>
    <message>
        <source>Usage:
  retort [FILE...]       Open the window, with the files attached to a new chat
  retort run PROMPT      Run the agent in the terminal
  retort run TEAM.yaml   Run a team file
  retort exec FILE...    Run each .py, .sh, .cs, .csx, .fsx or .ps1 file as a cell, with no model
  retort inspect FILE    Describe a data file as the model will be told of it
  retort chats list      List the stored chats
  retort chats export ID --format ipynb|md|html|py|zip --out PATH
  retort chats sent ID   Show what the chat has sent to models, hosts and tools
  retort undo ID         Take back the file changes of the chat&apos;s last run; --redo takes back the undo
  retort replay ID       Run the chat&apos;s code again with no model, and compare; with --attach, on new data
  retort serve           Serve the agent over the Responses API
  retort setup           Install the Python environment and the local model
  retort doctor          Report what works here, and how to mend the rest

Options:
  --attach FILE          Copy a file into the workspace; repeatable
  --work-dir DIR         The workspace (default: one for each chat)
  --chat ID              Continue a stored chat
  --yes                  Approve every run
  --json                 Print one JSON event on each line
  --sandbox NAME         local, docker (or Podman), e2b, or host, which is unconfined
  --image NAME           The container&apos;s image, or E2B&apos;s template
  --copy-files           Copy the workspace into a container instead of mounting it
  --e2b-id ID            Attach to this cloud sandbox
  --allow-host HOST[:PORT]  Let code reach it; repeatable
  --reopen-hosts         For replay: allow the hosts that the chat reached before
  --read-only DIR        Let code read this folder; repeatable
  --python PATH          The interpreter or virtual environment, for local and host
  --timeout SECONDS      For each run (default: 120)
  --memory MIB           For the sandbox (default: 4096)
  --validate             Check Python against the allow-list first (the default for host)
  --no-validate          Do not, even for host
  --tools FILE           Let code call the tools of these MCP servers
  --team NAME|FILE       A team, such as coder-reviewer or planner-coder-reviewer
  --framework autogen    Read the team file as AutoGen&apos;s, whatever it says
  --profile NAME         A model profile from the settings
  --provider NAME        openai (any Chat Completions server), responses, anthropic, azure or local
  --base-url URL         The model server
  --model NAME           The model; for local, a GGUF file or a hub name
  --mode tools|fences    How the model proposes code
  --max-steps N          Model requests for each message (default: 25)
  --context-tokens N     The context window to fit into
  --last-messages N      Send only so many, where a long chat would be summed up
  --token-cap N          Stop when the chat has used so many
  --names-only           Tell the model only names and types of data, no values
  --env-file FILE        Read keys and other variables for models, E2B and serve from it
  --help, --version

For inspect:
  --sheet NAME           Of a workbook
  --header-row N         From 1; 0 for none
  --type COLUMN=TYPE     text, integer, number, boolean, date or datetime; repeatable
  --date-order dmy|mdy   For dates that could be either
  --decimal MARK         A point or a comma
  --encoding NAME        Such as cp1252

For serve:
  --port N               Default: PORT, else 8088
  --host ADDRESS         Default: 127.0.0.1
  --no-auth              Ask for no token, where the platform authenticates
  --max-sandboxes N      At a time (default: 24)
  --idle-seconds N       Until an unused sandbox ends (default: 600)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--validate does not go with --no-validate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stored chat keeps its workspace, so --chat does not go with --work-dir.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--read-only takes a folder, and %1 is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See retort --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no profiles yet. Save one in the window&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile “%1”. The profiles are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command, or words from a chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command or chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Composer</name>
    <message>
        <source>Choose a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about your data, or drop files here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a folder with the files in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this chat&apos;s model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Connector</name>
    <message>
        <source>It did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name leads to %1, which is not a public address. Use and allow that address instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name was not found. Check its spelling and the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Check the address and that the server is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Check the system&apos;s proxy, %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ConsoleView</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Container</name>
    <message>
        <source>It printed something unexpected: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ContainerSandbox</name>
    <message>
        <source>&quot;%1&quot; is not the name of an image. Give one such as python:3.13, or none for the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not work. Run &quot;%2 info&quot; in a terminal to see why.
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading the image %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image could not be built, because the temporary folder cannot be written to. Free some space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the sandbox&apos;s image, which is needed only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image %1 could not be built. Check that %2 can reach the internet and has free space, or name an image that has Python.
%3
%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image %1 could not be downloaded. Check its name, the network, and whether it needs a login.
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container was killed: it ran out of its %1 MiB of memory, or was stopped from outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The container ended unexpectedly. Check that %1 is still running. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not start a container of %2. Try it in a terminal, or choose another image.
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python did not start in the image %1. Choose an image with Python 3.9 or later on its PATH, which any user may run.
%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::CorrectionBar</name>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western (DOS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 for a table with no header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::DataGrid</name>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column to filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: text, =exact, &gt;10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text finds the cells that contain it.
=, !=, &lt;, &lt;=, &gt; and &gt;= compare, and 10..20 is a range.
= alone finds the empty cells, and != alone all others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the filters of all columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of the file was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First rows; reading the rest… %L1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting and filtering…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of totals or notes left out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with column names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter this column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only rows with this value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %L1 cells can be copied at once. Select or filter fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells hold too much text to copy at once. Select fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::DataReader</name>
    <message>
        <source>%1 needs more memory than the sandbox has. Raise the memory limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a table in a format that Retort reads: CSV, TSV, xlsx, Parquet, JSON or JSON Lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an old or password-protected workbook. Save it as .xlsx without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unpacks to far more than a real workbook would, so it was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a web page or XML, not a table. Save it as CSV or .xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 states its own columns and types, which cannot be corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large to read as one JSON document. Save it as JSON Lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1 needs the Python package %2. Run &quot;retort setup&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or download it again. (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a quotation mark in row %2 that is never closed. Mend that row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %2 of %1 is not a JSON record. Mend or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such sheet. Its sheets are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet &quot;%2&quot; of %1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as &quot;%2&quot;, which is not an encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not all in the encoding %2. Choose another, or save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %2 of %1 is empty or too far down to be the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be opened: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::DesktopNotifier</name>
    <message>
        <source>Go to chat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Doctor</name>
    <message>
        <source>A test cell ran, confined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test cell ran, unconfined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine answers, but the image is not there yet. “retort doctor --sandbox docker” gets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing: %1. Install them in this Python, or run “retort setup”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found, so only model servers can be used. Run packaging/dev setup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Set a key such as OPENAI_API_KEY, or run with --provider local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not downloaded. Run with --provider local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 (no request was sent)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::DownloadPanel</name>
    <message>
        <source>Download progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is on your computer, ready to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from huggingface.co.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume the download (%1 left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking huggingface.co for the size…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the download…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::E2bApi</name>
    <message>
        <source>E2B needs an API key. Enter one in the settings, or set E2B_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The E2B API key has spaces or unusual characters. Copy it again from E2B&apos;s dashboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B_API_URL, E2B_SANDBOX_URL or E2B_DOMAIN does not give a web address. Correct or unset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the id of an E2B sandbox, which is a run of letters and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B has no template “%1” for this key (%2). Choose another template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B_API_URL names this computer, but nothing says where its sandboxes are. Set E2B_SANDBOX_URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B could not be reached at %1: %2. Check the connection, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer as E2B does. Check E2B_API_URL and E2B_DOMAIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers with a redirect, which a key never follows. Set E2B_API_URL to the final address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B did not accept the API key. Enter a valid one in the settings, or correct E2B_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The E2B account is at its limit (%1). Wait a moment, or kill sandboxes that are no longer needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B is having trouble (%1). Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B refused the request (%1). Check the template, the sandbox id and the account.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::E2bProcess</name>
    <message>
        <source>the answer made no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stream was cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes no more input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::E2bSandbox</name>
    <message>
        <source>Python did not start in the E2B sandbox in time. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to the E2B sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed, so a new one replaces it. The workspace is copied again; variables and installed packages are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creating an E2B sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to the E2B sandbox failed: %1. Check the network, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The supervisor in the E2B sandbox ended, as it does when another chat attaches to that sandbox. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python did not start in the E2B sandbox. Choose a template with python3, version 3.9 or later. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed. The next run gets a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code and the workspace&apos;s files are sent to E2B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit holds, but memory, cores, processes and disk are limited only by the size of the E2B template. Code may be able to become root there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sandbox was made elsewhere and may have internet, which code can use without asking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sandbox has no access token, so anyone who knows its id can use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only folders are not copied to E2B, so code cannot see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages kept for all chats are not copied to E2B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size of the E2B template</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::EditorPane</name>
    <message>
        <source>Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code that the model proposes opens here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own code, run in this chat&apos;s sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits appear here, and what the model changed since its previous attempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edit, against the proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal, against the previous attempt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::EmptyChat</name>
    <message>
        <source>Drop in a file and ask a question, or try one of these.
You decide what code runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What shall we work out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart the revenue of each region, month by month. Which grows fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tidy table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean up this export, tell me what was wrong with it, and total the orders by product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>title rows, decimal commas, gaps and a duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How do temperature and rain affect bike rentals? Fit a model and plot it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>four months of made-up days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat works in %1.
Code that you run can read, change and delete the files there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Engine</name>
    <message>
        <source>Cannot create %1. Set RETORT_HOME to a folder that you can write.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::EnvParser</name>
    <message>
        <source>Write it as NAME=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file of NAME=value lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KiB allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not text. Name a file of NAME=value lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text follows the closing quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quote is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ExecCommand</name>
    <message>
        <source>Cannot tell the language of %1 from its ending. Use .py, .sh, .cs, .csx, .fsx or .ps1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is longer than the %L2 characters that a cell may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the files to run: retort exec FILE...</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FileActions</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page of more than %1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1 in your browser?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scripts will run there, outside the sandbox. The browser is told to keep the page from your files and from the network. Allow the network only if the page needs it, since it could then send its data anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this page use the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file manager could be started. The folder is %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FileDownload</name>
    <message>
        <source>The model needs %1 more on the disk of %2, which has %3 free. Free some space, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model is already being downloaded. Wait for that to end, or stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub sent something other than the model. Check the network, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub could not resume the download. Try again to start from the beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub refused the download (status %1). If the model has terms to accept, download it in a browser and choose the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub answered the download with status %1. Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not download the model: %1. Check the network, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub sent more than it announced, so the download was discarded. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, then try again; the download resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download broke off at %1 of %2. Check the network, then try again; it resumes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s checksum is not the one that the hub gave, so the file was discarded. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create %1. Check the folder&apos;s permissions, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FileEffects</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %L2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat and its files went back to this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s changes to files were undone. Variables stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An undo was taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as they were: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FilePreview</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preview for this kind of file, and Retort never opens one in another program. You can save it or drag it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet would run some cells as formulas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save them as text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleted; its last version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FilesView</name>
    <message>
        <source>Drag this file to another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More file actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside this chat&apos;s workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat has no file named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that you attach, and those that runs make or change, appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version was not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all as zip…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Both leave out %n file(s) with no kept version</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::FirstRows</name>
    <message>
        <source>Columns and first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::FirstRunPage</name>
    <message>
        <source>Welcome to Retort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox works. Code sees only the files you attach, and you are asked before it reaches the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model writes the code, you review it, and a sandbox runs it. First, choose the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a GGUF file that I have…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download an open model once. It needs no account, and your data stays here. It is slower and less able than the large hosted models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a key or a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server gets your messages, the first lines of attached files, and what code prints or plots.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::GgufFile</name>
    <message>
        <source>Cannot read the model file %1. Check its name and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a GGUF model. Choose a .gguf file, or download it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model needs about %1 of memory and this computer has %2, so it may be very slow or fail to start. A smaller model or a hosted one will do better.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::GridModel</name>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::GridSource</name>
    <message>
        <source>Reading was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the dates in %2. Write one as 2024-12-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the numbers in %2. Write one with no thousands separator.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::GridTable</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Help</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New line in the message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the chat message by message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold or unfold in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model writes code, you review it, and a sandbox runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats and settings are kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These languages are model-translated, and may have mistakes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Retort</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::HostSandbox</name>
    <message>
        <source>Code is not confined: it can read, change and send anything that you can.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::HttpListener</name>
    <message>
        <source>Cannot listen on port %1 of %2: %3. Choose another with --port or --host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such address</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::HttpModel</name>
    <message>
        <source>%1 lists no chat model. Load one there, name one, or check the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 seconds. Check that the server is working, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s: %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ImagePreview</name>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::InputBar</name>
    <message>
        <source>The running code asks for input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer to the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code gets an error in place of an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not Retort asking. The code gets what you type, and could print or keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer appears in the output, which the model reads.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Inspector</name>
    <message>
        <source>Name one file: retort inspect FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--date-order takes dmy or mdy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--decimal takes a point or a comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--header-row takes a row number from 1 to %1, or 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--type takes COLUMN=TYPE, with one of these types: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --date-order dmy or --date-order mdy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --decimal . or --decimal ,</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Kernel</name>
    <message>
        <source>The %1 process ended with exit status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox is not ready to run code. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not available in this sandbox. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is longer than %1 MiB. Put its data in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before this run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was stopped at its time limit of %1 s. Do less at a time, or raise the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was stopped before it finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox sent a message that made no sense, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing %1 for its first use…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The %2 variables are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not react to the interrupt, so its process was killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 All variables are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be killed alone, so the whole sandbox was ended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::KeyStore</name>
    <message>
        <source>No keychain could store the key, so it is kept in memory until Retort quits. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::LimitsForm</name>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All, summed up when too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time for each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model requests per message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens per chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest messages sent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::LiveVariables</name>
    <message>
        <source>%1: %2 to %3 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: 1 more missing value in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 more missing values in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: more missing values in other columns (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: too large to check for missing values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has ended, and its variables are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another table was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes more than %2. Put a part of it into a variable, and open that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table called %1 any more. Run the code that makes it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying %1 was cut short, perhaps for lack of memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::LocalModel</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 is not downloaded yet. Download it in the settings, or with “retort run --provider local” in a terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model file %1. Name a .gguf file, or a model on the hub as owner/repository:quantisation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::LocalSandbox</name>
    <message>
        <source>Retort runs as root, so code can change the permissions of devices such as /dev/null. Run it as an ordinary user.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::LocalServer</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the built-in model to answer another chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in model needs llama-server, which is not installed. Run “packaging/dev setup”, or put llama.cpp&apos;s llama-server on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in model was not ready after %1 minutes. Close other programs to free memory, or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not start %1: %2. Install llama-server again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in model&apos;s server stopped unexpectedly, perhaps for lack of memory. Try again to restart it; if this repeats, close other programs or choose a smaller model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>llama-server could not load %1.%2 If the file is damaged, delete it and download it again; else choose a smaller or more common model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It said: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::MainWindow</name>
    <message>
        <source>Larger text would not fit this screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats take %1 on disk, more than your limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free space…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Retort?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest part of a chat could not be saved and may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chat is still working. It will be stopped, and what it has done so far is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write the sample data to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat&apos;s name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its messages and its files go for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its messages go for good. The folder %1 stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1 on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cloud sandbox %1 is killed, unless another chat uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Retort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open folder as &amp;workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Attach files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Teams…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Disk use…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find and replace in code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the last message…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;generate the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;chat&apos;s settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Decline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;tart the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the &amp;list of chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;message box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to S&amp;cratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Enlarge the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::McpClient</name>
    <message>
        <source>It did not list its tools within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It speaks only versions of MCP that Retort does not: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused the handshake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It offers no tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not list its tools: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its list of tools has more than %1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its list of tools is longer than %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool “%1” was left out, because MCP allows no such name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool did not answer within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool&apos;s server is not running. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool&apos;s server did not answer. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool asked for more input, which Retort cannot give.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::MessageRow</name>
    <message>
        <source>Show less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reply is incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reviewing the code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is choosing who speaks next…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summing up the chat so far…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the chat, its files and its variables back to before this message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reword</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this message and send it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in scratch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::MirrorService</name>
    <message>
        <source>The sandbox ended, so files that were not yet copied back are missing from the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying files back was stopped. The rest follow after the next run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ModelDownload</name>
    <message>
        <source>“%1” is neither a file on this computer nor a model on the hub. Name a .gguf file, or write owner/repository:quantisation or owner/repository/file.gguf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HF_ENDPOINT is not a web address. Correct it, or unset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub&apos;s list of files is too long to read. Download the model in a browser and choose the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not offer %2 (status %3). Check the name. If the model is private or the hub is blocked here, get its .gguf file another way and choose that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with status %2. Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network, or set HF_ENDPOINT to a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer as a model hub does. Check the network and HF_ENDPOINT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no model in a single GGUF file. Choose a repository that has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell which file %1 means. Write %2/FILE with one of these: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so a download could not be verified. Choose another model or mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hub has not offered this model yet. Look it up first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ModelForm</name>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Chat Completions server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Responses API server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other Anthropic Messages server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send plots to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the model for one word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the server for its models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the server&apos;s address, starting with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the password out of the address, which is stored as plain text. Give it as the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The endpoint of your project or resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: plots are sent to this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: none are sent to this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s first model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken from the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key or a token; empty uses your az login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in your system&apos;s keychain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ModelHub</name>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT, or give it as the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base URL is not a web address. Write it like http://localhost:11434/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base URL holds a user name or password. Remove it, and give the secret as the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key holds a line break or another character that no key has. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an https address of Azure, so your Azure login is not sent there. Give a key or a token for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ModelMenu</name>
    <message>
        <source>The model of new chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server gave no list of models</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more in the settings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ModelOffer</name>
    <message>
        <source>Downloading: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 needs a download of %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it? [y/N] </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::NetworkGate</name>
    <message>
        <source>Connections can be opened only while a cell runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no other computer. For a server on this one, use and allow %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many hosts were waiting for an answer. Ask for fewer at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run may reach %1 addresses. Use several runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::NetworkPage</name>
    <message>
        <source>Allowed in this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code can send anything in its workspace to these hosts. You are asked about all others. Changes here take effect at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host, or a host and port:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::NoticeRow</name>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the cap…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the next version of the chat from here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::OutgoingDialog</name>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What left this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied, with nothing folded or left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form of the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests to models, connections and tool calls appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys are removed. Copy and Save as give the whole body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::OutgoingList</name>
    <message>
        <source>Tool calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections that were not made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::OutgoingNotes</name>
    <message>
        <source>This chat ran on E2B. Its code and the files of its workspace went there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat ran on a remote container engine. Its code and the files of its workspace went there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat ran in host mode. Retort does not see the connections that code makes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat ran in a sandbox with a network of its own. Retort does not see the connections that code makes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest requests are gone, because a chat keeps at most %1 MiB of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat has answers to requests that were not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some requests are missing, because they could not be written to disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some requests are missing, because their record was cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::OutgoingText</name>
    <message>
        <source>Requests to models elsewhere: %L1. To models on this machine: %L2. Hosts reached: %L3. Tool calls: %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request for an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request for a review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request for the next speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request for a summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request for the list of models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on this machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key stood in the body. It was sent, and is removed only from this record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 more characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not reached, because the question about it went unanswered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was allowed, but could not be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::OutputPane</name>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge this pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a fresh sandbox. Variables are lost; files remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What code prints appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of this output is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PackagesPage</name>
    <message>
        <source>%1 (needed by another)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed in this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept for all chats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What code installs belongs to its chat. Keep downloads a package afresh for all chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PageView</name>
    <message>
        <source>Formatted contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PastActions</name>
    <message>
        <source>Undo the changes to files?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The undo can itself be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to before this message?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version, with its files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the other version?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other code ran there, so its files and variables differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to rebuild.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild the variables?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PdfPreview</name>
    <message>
        <source>Page of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This PDF cannot be shown. You can still save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page cannot be drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PictureCache</name>
    <message>
        <source>At %1 × %2 pixels, this picture is too large to show. You can still save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture is damaged and cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program retort-svg is missing. Install Retort again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This drawing takes too long to show. You can still save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is too large to show. You can still save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF or SVG picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PictureView</name>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ProcessSandbox</name>
    <message>
        <source>The sandbox did not start in time. Try again, or choose another Python interpreter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not start Python. Name the interpreter itself. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python did not start. Check that it is version 3.9 or later, or choose another interpreter. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cgroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory and processes are measured rather than capped, so code can pass their limits for a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That Python is inside the workspace, where code could change it and so run unseen later. Choose an interpreter outside %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox ended unexpectedly. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ProfileBar</name>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats that use its model keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile&apos;s name has from 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the profile “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets the settings shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ProfileDialog</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send names and types only, with no values, in this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the attachment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File in the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model will be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This goes with your message, shortened if the model has little room. The file itself is not sent, unless it is a picture and the model can see. What code prints is sent too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading was cancelled. The file is attached all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PythonPanel</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python and the analysis packages are installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing Python…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort can install a Python of its own, with pandas, matplotlib and the other analysis packages. Settings also takes an interpreter or virtual environment of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::PythonSetup</name>
    <message>
        <source>Setting up Python needs uv, which was not found. Install uv, or choose your own Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Retort is setting up Python. Wait until it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be written to %1. Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No suitable Python was found, and none could be downloaded. Check the connection, or install Python 3.9 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding a Python…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis packages could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing the analysis packages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Python that was found lacks parts that Retort needs. Install a complete one, and put it first on PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking Python…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started (%2). Install it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ReaderChannel</name>
    <message>
        <source>The file changed while it was read. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ReaderProcess</name>
    <message>
        <source>The file is damaged, or needs more than %1 MiB of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading it took too long.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Remedy</name>
    <message>
        <source>Retort cannot run %1. Ask for the code in another language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This E2B template cannot run %1. Choose one that has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=dotnet to have it in the default image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2. Install it on your PATH, or run “packaging/dev dotnet” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2. Install it, then restart the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ReplyStream</name>
    <message>
        <source>%1 sent more than Retort accepts in one piece. Check the base URL, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 closed before the reply was complete. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a damaged piece of the reply. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply from %1 grew beyond what Retort accepts. Ask for less at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 broke off the reply (%2). Try again, or word the request differently.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::RequestGuard</name>
    <message>
        <source>The Host header must name localhost or a loopback address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages may not call this server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send “Authorization: Bearer TOKEN”, with RETORT_TOKEN or the token that the server printed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::RequestReader</name>
    <message>
        <source>The body must be a JSON object with an “input”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input and the instructions may have %1 characters. Send longer text as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give “previous_response_id” or “conversation”, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metadata may have %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background responses are not offered. Keep the connection open, or stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This agent has its own tools, and calls none of the caller&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each item of the input must be a message with the role user, assistant, system or developer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“input” must be text, or a list of messages that ends with text from the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each part of a message must be input_text, input_file or input_image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture must be a data URL of a PNG, JPEG, GIF or WebP. The server fetches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each file needs a “filename” of its own, with no folder in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content of %1 must be given as Base64 in “file_data”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request may bring %1 files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Rerun</name>
    <message>
        <source>The sandbox ended while the code was run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sandbox cannot run %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ResponsesService</name>
    <message>
        <source>The server is shutting down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request may have %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such response.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such route. Ask the agent with POST /v1/responses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sandbox is in use, and too many requests are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Idempotency-Key was used for another request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an automatic retry of a request whose code may have run, so it is not run again. Send it anew if you mean to, with a longer timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such response. The server knows its latest %1, until it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has moved on since that response. Continue the conversation&apos;s latest, or start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This conversation is answering another request. Wait for that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Restore</name>
    <message>
        <source>it is not a path in the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its stored version is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that version was not kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not restored: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has just been changed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::RestoreDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that go back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These stay as they are, because a version was not kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since, by you or by a later run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite those changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise these files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This runs %n cell(s) again, which took %L1 s in all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>They work on a copy of the files, with the network off, and tools answer from their record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They work on a copy of the files, but unconfined: whatever else they did, they do again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild the variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen the hosts that were granted before</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::RpcProcess</name>
    <message>
        <source>It could not be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answer made no sense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped reading its requests, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sent a message longer than %1 MiB, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sent a flood of output that nobody asked for, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its last words: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Rules</name>
    <message>
        <source>Stopped: this chat has used %L1 tokens, and its cap is %L2. Raise the cap to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: the chat moved on first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: earlier code in the same reply did not succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: the install did not succeed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: %1 is not available. The languages here are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: this chat is set never to run the model&apos;s code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::RunCommand</name>
    <message>
        <source>%1 has no topic. Add one, or run: retort run --team %1 &quot;PROMPT&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The options outrank the file: the sandbox is “%1”, and the folder is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let this team run its code? [y]es, [n]o or [r]eview each run </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use the local sandbox instead of Docker, add --sandbox local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the local sandbox instead of Docker? [y]es or [n]o </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up. Set a key such as OPENAI_API_KEY or ANTHROPIC_API_KEY, name a server with --base-url, or download an open model with --provider local.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not downloaded. Add --provider local --yes to download it, or set a key such as OPENAI_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code needs approval, and there is no terminal to ask in. To approve it and all that follows: retort run --chat %1 --yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter runs it. Or [e]dit, [d]ecline, write a reply, or “exit”: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[r]un, [e]dit or [d]ecline? </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason for the model (optional): </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A team file starts a new chat, so it does not go with --chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to do: retort run &quot;PROMPT&quot;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Sandbox</name>
    <message>
        <source>This kind of sandbox is not available. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::SandboxForm</name>
    <message>
        <source>Host (unconfined)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy files in and out instead of mounting them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort&apos;s own; or an interpreter or virtual environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored one, else E2B_API_KEY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template; E2B&apos;s code interpreter by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retort&apos;s own, built on first use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code runs as you, with your files and your network. Retort asks before every run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat&apos;s files are uploaded to E2B, which charges for the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::SentLog</name>
    <message>
        <source>This request is no longer kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ServeCommand</name>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>serve takes options only, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each caller gets a chat and a sandbox of its own, so serve takes neither --chat nor --e2b-id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1, which --attach names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up. Set FOUNDRY_PROJECT_ENDPOINT or a key such as OPENAI_API_KEY, or name a server with --base-url.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in model is not downloaded. Run “retort setup” first, or name a .gguf file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code will run, because --yes was not given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Callers can run code on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: with --no-auth, whoever can reach this port can use the agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: this is plain HTTP, so the token crosses the network unencrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ServedTurn</name>
    <message>
        <source>Cannot store %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ServerFault</name>
    <message>
        <source>It said: “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one in the settings or the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the key in the settings or the environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account at %1 has no credit left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add credit there, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is limiting requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait a little, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat is too long for the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the context size, or start a new chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take these pictures with this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn pictures off in the model&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take tools with this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the fences mode, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 denied access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no such model or address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the model&apos;s name and the base URL; for Chat Completions it usually ends in /v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reported an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the request with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the model&apos;s name and the provider, or choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects to “%2”. Retort follows no redirect, so that a key stays with its server. If you trust that address, use it in the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server asks for a pause of %1 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate, and whether it speaks https or http.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the system&apos;s proxy settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the model server, or correct the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the network connection and the base URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer as a model server does. It said: “%2” Check the provider and the base URL; for Chat Completions it usually ends in /v1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ServerLaunch</name>
    <message>
        <source>It is reached by URL, and only servers with a command are supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one of Retort&apos;s own keys, which no server gets. Use another variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it, and start Retort again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program %1 was not found, or may not be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in a chat&apos;s workspace, where code could change it. Move the server elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::SettingsDialog</name>
    <message>
        <source>tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat&apos;s settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By calling a tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Markdown fences (for models without tools)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposes code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow-list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this chat only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For new chats. The open chat gets the model too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::SetupCommand</name>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python and the analysis packages are in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local model is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local model was not downloaded. “retort setup --yes” gets it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::StatusBar</name>
    <message>
        <source>The sandbox starts when it is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context: %L1 of %L2 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last request and reply against the model&apos;s context, then all requests of this chat.
Of those tokens, %L1 came from the server&apos;s cache.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::StoragePage</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected chats…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past the limit, Retort tells you. It deletes nothing unless you ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk use of each chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Chats that are not pinned and have been still for %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free space by deleting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old file versions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats&apos; packages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old chats…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old chats (%1)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old file versions (%1)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chats&apos; packages (%1)…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete old file versions?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the packages that chats have installed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that code has overwritten or deleted can then no longer be seen or restored. Current files, attachments and the pictures in chats stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chat that needs one offers to install it again. Chats whose sandbox is running keep theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their messages and their files go for good. Folders that you opened stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n chat(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::SupervisorLink</name>
    <message>
        <source>The sandbox sent %1, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox stopped answering, so it was ended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::TableBlock</name>
    <message>
        <source>No rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::TeamForm</name>
    <message>
        <source>Add agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I pick the speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An admin picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviews code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the speaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat&apos;s own, or a profile or model name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the others are told about this agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Termination word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most turns that the agents take for one message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent says this when the task is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::TeamRules</name>
    <message numerus="yes">
        <source>Stopped at the team&apos;s limit of %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Who speaks next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The team has no agent that speaks. Edit the team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has finished this task. Reply, or go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply to %1, or let it go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has reached the limit of requests. Reply, or let it go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: the same message ended the task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Terminal</name>
    <message>
        <source>Your reply (Enter goes on, “exit” ends): </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a name (Enter for %1, “exit” ends): </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write a file to edit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1. Set EDITOR to your editor.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::TerminalChat</name>
    <message>
        <source>Task %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To allow it: --allow-host %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output was cut. More of it is in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::TextDialog</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, %L3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version. Files stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::TextReporter</name>
    <message>
        <source>Chat %1, working in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[tool] %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[data] %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[picture] %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpreter was restarted, so its variables are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chat has used %L1 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Toasts</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ToolHub</name>
    <message>
        <source>It was changed or removed in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool “%1”, nor any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tool “%1”. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool server “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool&apos;s server was changed or removed in the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 servers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ToolServerDialog</name>
    <message>
        <source>Offer its tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tool server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a tool server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command runs on this computer with your rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a secret, write ${NAME} and set that variable before you start Retort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the server a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a server called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each variable on a line of its own, as NAME=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value looks like a secret, and settings keep none.
Write %1 in its place, and set that variable.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ToolService</name>
    <message>
        <source>The code stopped waiting for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ended before the tool answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools can be called only while a cell runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run may call tools %1 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments are too deeply nested, or not JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user has not allowed the tool %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ToolsPage</name>
    <message>
        <source>Tool servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed without a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the servers of an mcpServers file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server lists (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the server “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tools will be gone from all chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools of the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tools of the chosen server appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code can call the tools of MCP servers. They run outside the sandbox, so you are asked first. Changes here take effect at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These servers come from --tools. Start Retort without it to use or change your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was left out, because it is reached by URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces your server of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets were not stored. Set these variables and start Retort again: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no server with a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s commands are too long to show. Import fewer at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run these commands on this computer, with your rights?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most %1 servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for a server that has changed or is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in this chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not work</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TranscriptView</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Tunnel</name>
    <message>
        <source>This is not a well-formed host and port. Use a plain name, or an address as 192.0.2.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request has a malformed chunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was closed without an answer. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is not HTTP. Check the port, or use https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s proxy answered with status %1. Check its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had not answered yet when the request ended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Turn</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped: the model sent three empty replies in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped: the same code failed the same way three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %n model request(s) for one message.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::UndoCommand</name>
    <message>
        <source>There is no undo to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo: no run has changed files that are not yet restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was undone, because these files have changed since: %1. Move them away, or decide in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cannot be restored, because a version was not kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the chat: retort undo ID</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::VariablesView</name>
    <message>
        <source>The variables of Python code appear here after it has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code has run since this table was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox has ended, and its variables are gone. Run the code again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table opens when the code that is running has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::Watchdog</name>
    <message>
        <source>Out of memory: the code used more than the limit of %1 MiB, so its largest process was killed. Work on less data at a time, or raise the memory limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code started more than %1 processes, so the sandbox was ended. Start fewer, or raise the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code started more than %1 threads, so the sandbox was ended. Start fewer, or raise the limit on processes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>retort::ZoomView</name>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
