<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AllowList</name>
    <message>
        <source>“%1” is not syntax that can be blocked. Use: %2</source>
        <translation>«%1» no es una sintaxis que se pueda bloquear. Use: %2</translation>
    </message>
    <message>
        <source>“%1” is not a Python name.</source>
        <translation>«%1» no es un nombre de Python.</translation>
    </message>
</context>
<context>
    <name>Attachment</name>
    <message>
        <source>It holds %1, and an attachment may hold %2. Share its folder read-only in the sandbox&apos;s settings, or open that folder as a project.</source>
        <translation>Ocupa %1, y un adjunto puede ocupar %2. Comparta su carpeta como de solo lectura en los ajustes del sandbox, o ábrala como proyecto.</translation>
    </message>
    <message>
        <source>A copy needs %1, and the disk has room for %2. Free some space and try again.</source>
        <translation>Una copia necesita %1, y el disco tiene espacio para %2. Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Copying was stopped.</source>
        <translation>Se detuvo la copia.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>No se pudo leer el archivo hasta el final.</translation>
    </message>
    <message>
        <source>It holds more than %L1 files or folders. Open it as a project instead.</source>
        <translation>Contiene más de %L1 archivos o carpetas. Es mejor abrirla como proyecto.</translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation>No contiene archivos.</translation>
    </message>
</context>
<context>
    <name>BlobStore</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>No se pudo leer %1: %2</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>No se pudo guardar %1: %2</translation>
    </message>
    <message>
        <source>Its stored version is damaged. Run the code again to make the file anew.</source>
        <translation>Su versión guardada está dañada. Vuelva a ejecutar el código para crear el archivo de nuevo.</translation>
    </message>
    <message>
        <source>the recording was stopped.</source>
        <translation>se detuvo el registro.</translation>
    </message>
    <message>
        <source>It is missing, or is not an ordinary file.</source>
        <translation>No existe o no es un archivo normal.</translation>
    </message>
    <message>
        <source>This version of the file was not kept, or is no longer in %1.</source>
        <translation>Esta versión del archivo no se conservó o ya no está en %1.</translation>
    </message>
    <message>
        <source>the disk is almost full. Free some space to have versions kept again.</source>
        <translation>el disco está casi lleno. Libere espacio para volver a conservar versiones.</translation>
    </message>
    <message>
        <source>Could not keep a copy in %1: %2</source>
        <translation>No se pudo conservar una copia en %1: %2</translation>
    </message>
    <message>
        <source>A piece of the stored version is missing</source>
        <translation>Falta una parte de la versión guardada</translation>
    </message>
</context>
<context>
    <name>BrowserPage</name>
    <message>
        <source>A page of more than %1 cannot be opened.</source>
        <translation>No se puede abrir una página de más de %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
</context>
<context>
    <name>Bubblewrap</name>
    <message>
        <source>The sandbox needs bubblewrap, which was not found. Install the package &quot;bubblewrap&quot;.</source>
        <translation>El sandbox necesita bubblewrap, que no se encontró. Instale el paquete «bubblewrap».</translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation>El espacio de trabajo contiene %1, que el código podría reemplazar. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>The sandbox could not be prepared: too many files are open. Close some chats.</source>
        <translation>No se pudo preparar el sandbox: hay demasiados archivos abiertos. Cierre algunos chats.</translation>
    </message>
    <message>
        <source>This bubblewrap is too old. Install version 0.7 or later.</source>
        <translation>Este bubblewrap es demasiado antiguo. Instale la versión 0.7 o posterior.</translation>
    </message>
    <message>
        <source>Check that you may open the workspace and the Python interpreter.</source>
        <translation>Compruebe que puede abrir el espacio de trabajo y el intérprete de Python.</translation>
    </message>
    <message>
        <source>AppArmor keeps programs from making user namespaces here, as on Ubuntu 24.04. To allow it for bubblewrap, save this line as /etc/apparmor.d/retort-bwrap, then run &quot;sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap&quot;:
%1</source>
        <translation>AppArmor impide aquí que los programas creen espacios de nombres de usuario, como en Ubuntu 24.04. Para permitírselo a bubblewrap, guarde esta línea como /etc/apparmor.d/retort-bwrap y ejecute «sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap»:
%1</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl kernel.unprivileged_userns_clone=1&quot;.</source>
        <translation>Los espacios de nombres de usuario están desactivados. Ejecute «sudo sysctl kernel.unprivileged_userns_clone=1».</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl user.max_user_namespaces=15000&quot;.</source>
        <translation>Los espacios de nombres de usuario están desactivados. Ejecute «sudo sysctl user.max_user_namespaces=15000».</translation>
    </message>
    <message>
        <source>This system refuses user namespaces, as containers and chroots often do. Run Retort outside it.</source>
        <translation>Este sistema rechaza los espacios de nombres de usuario, como suele ocurrir en contenedores y chroots. Ejecute Retort fuera de él.</translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation>No se pudo iniciar el sandbox (%1). %2</translation>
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
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>ChatExport</name>
    <message>
        <source>The replay is described in %1, the packages are listed in %2, and the SHA-256 of each input is in %3.</source>
        <translation>La repetición se describe en %1, los paquetes figuran en %2 y el SHA-256 de cada entrada, en %3.</translation>
    </message>
    <message>
        <source>These files were too large to keep, or are no longer stored: %1</source>
        <translation>Estos archivos eran demasiado grandes o ya no están guardados: %1</translation>
    </message>
    <message>
        <source>To read the chat, open %1.html in a browser.</source>
        <translation>Para leer el chat, abra %1.html en un navegador.</translation>
    </message>
    <message>
        <source>The files that the code starts from are in this folder. Those that it made are in %1</source>
        <translation>Los archivos de los que parte el código están en esta carpeta. Los que creó están en %1</translation>
    </message>
    <message>
        <source>The script was not replayed.</source>
        <translation>El script no se repitió.</translation>
    </message>
    <message>
        <source>The script was replayed, and matches the chat&apos;s output and files.</source>
        <translation>El script se repitió y coincide con la salida y los archivos del chat.</translation>
    </message>
    <message>
        <source>To run it again, open %1.ipynb in Jupyter, or run “python %1.py” in this folder.</source>
        <translation>Para volver a ejecutarlo, abra %1.ipynb en Jupyter o ejecute «python %1.py» en esta carpeta.</translation>
    </message>
    <message>
        <source>Hidden files and credentials are left out: %1</source>
        <translation>Se omiten los archivos ocultos y las credenciales: %1</translation>
    </message>
    <message numerus="yes">
        <source>The script leaves out %n cell(s) that failed, which would make it differ from the chat.</source>
        <translation>
            <numerusform>El script omite %n celda que falló, porque con ella difiere del chat.</numerusform>
            <numerusform>El script omite %n celdas que fallaron, porque con ellas difiere del chat.</numerusform>
        </translation>
    </message>
    <message>
        <source>It ran as one program in a fresh sandbox (%1) on %2, from the inputs in this zip.</source>
        <translation>Se ejecutó como un solo programa en un sandbox nuevo (%1) el %2, con las entradas de este zip.</translation>
    </message>
    <message>
        <source>The script was replayed, and differs from the chat.</source>
        <translation>El script se repitió y difiere del chat.</translation>
    </message>
    <message>
        <source>The script was replayed and no difference was found, but some of the chat was not compared.</source>
        <translation>El script se repitió y no se encontraron diferencias, pero una parte del chat no se comparó.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 no es un archivo normal.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>A chat in Retort, %1</source>
        <translation>Un chat de Retort, %1</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Asistente</translation>
    </message>
    <message>
        <source>%1, reviewing</source>
        <translation>%1, como revisor</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tarea %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1, leído como %2</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>Adjuntos: %1</translation>
    </message>
    <message>
        <source>A run that was undone is left out.</source>
        <translation>Se omite una ejecución deshecha.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>not run by an exported script or notebook</source>
        <translation>no se ejecuta en un script o cuaderno exportado</translation>
    </message>
    <message>
        <source>edited by the user</source>
        <translation>editado por el usuario</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motivo: %1</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>no ejecutado</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>ejecutado</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>aplicado</translation>
    </message>
    <message>
        <source>read</source>
        <translation>leído</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>tiempo agotado</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueado</translation>
    </message>
    <message>
        <source>An interactive page is left out, since no picture was taken of it.</source>
        <translation>Se omite una página interactiva, porque no se capturó ninguna imagen de ella.</translation>
    </message>
    <message>
        <source>The picture %1 is too large, or is no longer stored.</source>
        <translation>La imagen %1 es demasiado grande o ya no está guardada.</translation>
    </message>
    <message>
        <source>Wrote: %1</source>
        <translation>Escribió: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Eliminó: %1</translation>
    </message>
    <message>
        <source>Called tools: %1</source>
        <translation>Herramientas llamadas: %1</translation>
    </message>
    <message>
        <source>Queried %1</source>
        <translation>Consultó %1</translation>
    </message>
    <message>
        <source>A model wrote this code, and outside Retort no sandbox confines it. Read it before you run it.</source>
        <translation>Este código lo escribió un modelo, y fuera de Retort ningún sandbox lo aísla. Léalo antes de ejecutarlo.</translation>
    </message>
    <message>
        <source>Cells that failed run again, because later ones may use what they did before failing.</source>
        <translation>Las celdas que fallaron se ejecutan de nuevo, porque las siguientes pueden usar lo que hicieron antes de fallar.</translation>
    </message>
    <message>
        <source>Queries get the results that they got in the chat, which a zip export has in query-results. No database is asked unless you fill in CONNECTIONS, and no write is repeated.</source>
        <translation>Las consultas reciben los resultados que obtuvieron en el chat, que una exportación zip incluye en query-results. No se consulta ninguna base de datos salvo que rellene CONNECTIONS, y no se repite ninguna escritura.</translation>
    </message>
    <message>
        <source>Part of a table. Rows: %1. Columns: %2.</source>
        <translation>Parte de una tabla. Filas: %1. Columnas: %2.</translation>
    </message>
    <message>
        <source>The answer was too long to be recorded.</source>
        <translation>La respuesta era demasiado larga para registrarla.</translation>
    </message>
</context>
<context>
    <name>ChatRules</name>
    <message>
        <source>Code is waiting for your review.</source>
        <translation>Hay código esperando su revisión.</translation>
    </message>
    <message>
        <source>Code wants to connect to a host.</source>
        <translation>El código quiere conectarse a un host.</translation>
    </message>
    <message>
        <source>Running code is waiting for your answer.</source>
        <translation>El código en ejecución espera su respuesta.</translation>
    </message>
    <message>
        <source>A run is almost out of time.</source>
        <translation>A una ejecución se le acaba el tiempo.</translation>
    </message>
    <message>
        <source>Output is waiting for your review.</source>
        <translation>Hay una salida pendiente de su revisión.</translation>
    </message>
    <message>
        <source>The team is waiting for your answer.</source>
        <translation>El equipo espera su respuesta.</translation>
    </message>
    <message>
        <source>A message may have %1 attachments. Attach their folder instead.</source>
        <translation>Un mensaje puede tener %1 adjuntos. Adjunte su carpeta.</translation>
    </message>
</context>
<context>
    <name>ChatsCommand</name>
    <message>
        <source>--format must be one of these: %1.</source>
        <translation>--format debe ser uno de estos: %1.</translation>
    </message>
</context>
<context>
    <name>CleanRun</name>
    <message>
        <source>No temporary folder could be made (%1). Free some space.</source>
        <translation>No se pudo crear una carpeta temporal (%1). Libere espacio.</translation>
    </message>
    <message>
        <source>It was kept from reaching %1. %2</source>
        <translation>Se le impidió acceder a %1. %2</translation>
    </message>
</context>
<context>
    <name>Contact</name>
    <message>
        <source>Contacted %1.</source>
        <translation>Se contactó con %1.</translation>
    </message>
    <message>
        <source>The connection to %1 was refused: it is not allowed.</source>
        <translation>Se rechazó la conexión con %1: no está permitida.</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>Se rechazó la conexión con %1.</translation>
    </message>
    <message>
        <source>The code gave up on %1 while it waited to be allowed.</source>
        <translation>El código desistió de conectar con %1 mientras esperaba el permiso.</translation>
    </message>
    <message>
        <source>%1 is allowed, but could not be reached.</source>
        <translation>%1 está permitido, pero no se pudo conectar.</translation>
    </message>
</context>
<context>
    <name>ContainerEngine</name>
    <message>
        <source>Neither Docker nor Podman was found. Install one of them and put its command on PATH, or choose another sandbox.</source>
        <translation>No se encontró Docker ni Podman. Instale uno de los dos y ponga su comando en PATH, o elija otro sandbox.</translation>
    </message>
    <message>
        <source>It runs Windows containers. Switch it to Linux containers.</source>
        <translation>Ejecuta contenedores de Windows. Cámbielo a contenedores de Linux.</translation>
    </message>
    <message>
        <source>The remote host of %1 refused the SSH login. Make sure that ssh gets in without asking anything.</source>
        <translation>El host remoto de %1 rechazó el inicio de sesión SSH. Asegúrese de que ssh entra sin preguntar nada.</translation>
    </message>
    <message>
        <source>The secure connection to %1 failed. Check the certificates of its context or DOCKER_CERT_PATH.</source>
        <translation>Falló la conexión segura con %1. Compruebe los certificados de su contexto o DOCKER_CERT_PATH.</translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group &quot;docker-users&quot;, and sign in again.</source>
        <translation>No tiene permiso para usar %1. Pida que añadan su cuenta al grupo «docker-users» y vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group that owns its socket (usually &quot;docker&quot;) and log in again, or use a rootless engine.</source>
        <translation>No tiene permiso para usar %1. Pida que añadan su cuenta al grupo propietario de su socket (normalmente «docker») y vuelva a iniciar sesión, o use un motor sin root.</translation>
    </message>
    <message>
        <source>The remote host of %1 cannot be reached. Check the network, and the context or DOCKER_HOST.</source>
        <translation>No se puede conectar con el host remoto de %1. Compruebe la red y el contexto o DOCKER_HOST.</translation>
    </message>
    <message>
        <source>%1 is not running. Start it, or select a context whose engine is.</source>
        <translation>%1 no está en ejecución. Inícielo o seleccione un contexto cuyo motor lo esté.</translation>
    </message>
    <message>
        <source>%1 does not answer. Restart it, or check the connection if it is on another computer.</source>
        <translation>%1 no responde. Reinícielo o, si está en otra máquina, compruebe la conexión.</translation>
    </message>
</context>
<context>
    <name>ContainerPlan</name>
    <message>
        <source>Files are copied to and from the container. Read-only folders and kept packages are not there, and installed packages last only as long as it does.</source>
        <translation>Los archivos se copian hacia y desde el contenedor. En él no están las carpetas de solo lectura ni los paquetes conservados, y los paquetes instalados solo duran lo que él dure.</translation>
    </message>
    <message>
        <source>Code could share the workspace only as root here, so files are copied to and from the container.</source>
        <translation>Aquí el código solo podría compartir el espacio de trabajo como root, así que los archivos se copian hacia y desde el contenedor.</translation>
    </message>
    <message>
        <source>Installed packages last only as long as the container.</source>
        <translation>Los paquetes instalados solo duran lo que dure el contenedor.</translation>
    </message>
    <message>
        <source>Code cannot read %1, because that folder is closed to other users.</source>
        <translation>El código no puede leer %1, porque esa carpeta está cerrada a otros usuarios.</translation>
    </message>
    <message>
        <source>%1 cannot cap memory and processes here. They are measured instead, so code can pass their limits for a moment.</source>
        <translation>%1 no puede limitar aquí la memoria ni los procesos. En su lugar se miden, así que el código puede superar los límites por un momento.</translation>
    </message>
    <message>
        <source>%1 cannot limit processor use here.</source>
        <translation>%1 no puede limitar aquí el uso del procesador.</translation>
    </message>
    <message>
        <source>SELinux does not confine this container, because your folders would have to be relabelled.</source>
        <translation>SELinux no aísla este contenedor, porque habría que reetiquetar sus carpetas.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>The file shrank while it was read.</source>
        <translation>El archivo se redujo mientras se leía.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>El disco está lleno. Libere espacio y vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>The instructions take about %1 of the model&apos;s context of %2 tokens, and leave no room for the message. Shorten them, use fewer of the project&apos;s, or raise the context size in the chat&apos;s settings.</source>
        <translation>Las instrucciones ocupan unos %1 de los %2 tokens de contexto del modelo y no dejan sitio para el mensaje. Acórtelas, use menos instrucciones del proyecto o aumente el tamaño del contexto en los ajustes del chat.</translation>
    </message>
    <message>
        <source>The message does not fit the model&apos;s context of %1 tokens. Shorten it, attach long text as a file, or raise the context size in the chat&apos;s settings.</source>
        <translation>El mensaje no cabe en el contexto del modelo, de %1 tokens. Acórtelo, adjunte el texto largo como archivo o aumente el tamaño del contexto en los ajustes del chat.</translation>
    </message>
    <message>
        <source>The code does not fit the reviewer&apos;s context of %1 tokens. Ask for shorter code, or raise the context size.</source>
        <translation>El código no cabe en el contexto del revisor, de %1 tokens. Pida código más corto o aumente el tamaño del contexto.</translation>
    </message>
</context>
<context>
    <name>CopyBack</name>
    <message>
        <source>Copying files from the sandbox: %1 of %2, %3 of %4</source>
        <translation>Copiando archivos desde el sandbox: %1 de %2, %3 de %4</translation>
    </message>
    <message>
        <source>its deletion, since it may have gone into a file that was not copied</source>
        <translation>su eliminación, ya que pudo pasar a un archivo que no se copió</translation>
    </message>
    <message>
        <source>an existing .git is read-only</source>
        <translation>un .git existente es de solo lectura</translation>
    </message>
    <message>
        <source>the workspace has another version, which the sandbox was not given</source>
        <translation>el espacio de trabajo tiene otra versión, que el sandbox no recibió</translation>
    </message>
    <message>
        <source>it changed while it was copied</source>
        <translation>cambió mientras se copiaba</translation>
    </message>
</context>
<context>
    <name>CopyIn</name>
    <message>
        <source>Copying files to the sandbox: %1 of %2, %3 of %4</source>
        <translation>Copiando archivos al sandbox: %1 de %2, %3 de %4</translation>
    </message>
</context>
<context>
    <name>DiskBudget</name>
    <message>
        <source>The code wrote more than %1 MiB to disk in one run, so the sandbox was ended. Delete the files that are not needed, and write less.</source>
        <translation>El código escribió más de %1 MiB en disco en una ejecución, así que se cerró el sandbox. Elimine los archivos innecesarios y escriba menos.</translation>
    </message>
    <message>
        <source>The code was about to fill the disk, so the sandbox was ended. Free some space, and write less.</source>
        <translation>El código iba a llenar el disco, así que se cerró el sandbox. Libere espacio y escriba menos.</translation>
    </message>
</context>
<context>
    <name>DocumentCheck</name>
    <message>
        <source>Macros or scripts: %1</source>
        <translation>Macros o scripts: %1</translation>
    </message>
    <message>
        <source>A command for another program: %1</source>
        <translation>Un comando para otro programa: %1</translation>
    </message>
    <message>
        <source>An embedded object: %1</source>
        <translation>Un objeto incrustado: %1</translation>
    </message>
    <message>
        <source>A link to another file or to outside data: %1</source>
        <translation>Un vínculo a otro archivo o a datos externos: %1</translation>
    </message>
    <message>
        <source>A part that Retort cannot judge: %1</source>
        <translation>Una parte que Retort no puede evaluar: %1</translation>
    </message>
    <message>
        <source>%1 has parts that could act outside the sandbox.</source>
        <translation>%1 tiene partes que podrían actuar fuera del sandbox.</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>No se pudo comprobar %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
</context>
<context>
    <name>DocumentViewer</name>
    <message>
        <source>Downloading the document viewer…</source>
        <translation>Descargando el visor de documentos…</translation>
    </message>
    <message>
        <source>The document viewer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>No se pudo instalar el visor de documentos. Compruebe la conexión, el espacio libre y el índice de pip.</translation>
    </message>
</context>
<context>
    <name>E2bAnswer</name>
    <message>
        <source>no usable answer came in time</source>
        <translation>no llegó a tiempo una respuesta válida</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Export this chat</source>
        <translation>Exportar este chat</translation>
    </message>
    <message>
        <source>Jupyter notebook</source>
        <translation>Cuaderno de Jupyter</translation>
    </message>
    <message>
        <source>With its outputs, and ready to run again.</source>
        <translation>Con sus salidas y listo para volver a ejecutarse.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>The whole chat with its code, as one file for any browser.</source>
        <translation>Todo el chat con su código, en un solo archivo para cualquier navegador.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Text to edit or paste, with the pictures inside.</source>
        <translation>Texto para editar o pegar, con las imágenes incluidas.</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Script de Python</translation>
    </message>
    <message>
        <source>The code that ran, with the chat as comments.</source>
        <translation>El código ejecutado, con el chat como comentarios.</translation>
    </message>
    <message>
        <source>Zip for a colleague</source>
        <translation>Zip para un colega</translation>
    </message>
    <message>
        <source>The notebook, the page, the files, and a script that is first replayed as a check.</source>
        <translation>El cuaderno, la página, los archivos y un script que antes se repite como comprobación.</translation>
    </message>
    <message>
        <source>Files in the zip</source>
        <translation>Archivos del zip</translation>
    </message>
    <message>
        <source>Export the chat</source>
        <translation>Exportar el chat</translation>
    </message>
    <message>
        <source>Looking for the files that the code used…</source>
        <translation>Buscando los archivos que usó el código…</translation>
    </message>
    <message>
        <source>The code used no files.</source>
        <translation>El código no usó ningún archivo.</translation>
    </message>
    <message numerus="yes">
        <source>The zip will hold %Ln file(s) that you attached, or that the code used or made:</source>
        <translation>
            <numerusform>El zip contendrá %Ln archivo que usted adjuntó, o que el código usó o creó:</numerusform>
            <numerusform>El zip contendrá %Ln archivos que usted adjuntó, o que el código usó o creó:</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>This chat has nothing to export yet.</source>
        <translation>Este chat aún no tiene nada que exportar.</translation>
    </message>
</context>
<context>
    <name>FarSide</name>
    <message>
        <source>The sandbox stopped answering while files were copied, so it was ended.</source>
        <translation>El sandbox dejó de responder durante la copia de archivos, así que se cerró.</translation>
    </message>
    <message>
        <source>The sandbox sent nonsense while files were copied, so it was ended.</source>
        <translation>El sandbox envió datos sin sentido durante la copia de archivos, así que se cerró.</translation>
    </message>
    <message>
        <source>it is not a plain path inside the workspace</source>
        <translation>no es una ruta simple dentro del espacio de trabajo</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Not computed here: this figure was written into the code, which only printed it.</source>
        <translation>No se calculó aquí: esta cifra estaba escrita en el código, que solo la imprimió.</translation>
    </message>
    <message>
        <source>An output has these digits, but with another label, sign or scale:</source>
        <translation>Una salida tiene estos dígitos, pero con otra etiqueta, signo o escala:</translation>
    </message>
    <message>
        <source>An output has this figure, but among so many that it may be chance:</source>
        <translation>Una salida tiene esta cifra, pero entre tantas que puede ser casualidad:</translation>
    </message>
    <message>
        <source>Not computed here: no output, attachment or message of yours in this chat shows this figure.</source>
        <translation>No calculado aquí: ninguna salida, adjunto ni mensaje suyo de este chat muestra esta cifra.</translation>
    </message>
    <message>
        <source>From your message:</source>
        <translation>De su mensaje:</translation>
    </message>
    <message>
        <source>From the instructions that the model was given:</source>
        <translation>De las instrucciones que recibió el modelo:</translation>
    </message>
    <message>
        <source>From the description of an attached file:</source>
        <translation>De la descripción de un archivo adjunto:</translation>
    </message>
    <message>
        <source>From this line of output:</source>
        <translation>De esta línea de la salida:</translation>
    </message>
    <message>
        <source>This shows where the figure comes from, not that it is correct.</source>
        <translation>Esto muestra de dónde viene la cifra, no que sea correcta.</translation>
    </message>
    <message>
        <source>Not computed here: %1</source>
        <translation>No calculado aquí: %1</translation>
    </message>
    <message>
        <source>Check against the output: %1</source>
        <translation>Compruebe con la salida: %1</translation>
    </message>
</context>
<context>
    <name>FileBundles</name>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>No se puede crear la carpeta %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be saved in %1. %2</source>
        <translation>
            <numerusform>No se pudo guardar %n archivo en %1. %2</numerusform>
            <numerusform>No se pudieron guardar %n archivos en %1. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderHandle</name>
    <message>
        <source>It is a link, folder, pipe or device rather than an ordinary file</source>
        <translation>Es un enlace, una carpeta, una tubería o un dispositivo, no un archivo normal</translation>
    </message>
    <message>
        <source>Windows cannot store a file of that name</source>
        <translation>Windows no puede guardar un archivo con ese nombre</translation>
    </message>
    <message>
        <source>To Windows, that is the name of another file in the folder</source>
        <translation>Para Windows, ese es el nombre de otro archivo de la carpeta</translation>
    </message>
    <message>
        <source>It is a link, or another kind of file than was expected</source>
        <translation>Es un enlace o un tipo de archivo distinto del esperado</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
</context>
<context>
    <name>FrameReader</name>
    <message>
        <source>an oversized frame</source>
        <translation>una trama demasiado grande</translation>
    </message>
    <message>
        <source>a malformed frame</source>
        <translation>una trama mal formada</translation>
    </message>
    <message>
        <source>a frame out of sequence</source>
        <translation>una trama fuera de secuencia</translation>
    </message>
</context>
<context>
    <name>Grants</name>
    <message>
        <source>&quot;%1&quot; is not a host. Give a name or an address, and perhaps a port, such as example.com or 192.168.1.5:8080.</source>
        <translation>«%1» no es un host. Indique un nombre o una dirección y, si quiere, un puerto, como example.com o 192.168.1.5:8080.</translation>
    </message>
</context>
<context>
    <name>GroupForm</name>
    <message>
        <source>“code_execution” is neither true nor false, so no code runs.</source>
        <translation>«code_execution» no es true ni false, así que no se ejecuta código.</translation>
    </message>
</context>
<context>
    <name>Installs</name>
    <message>
        <source>pip did not name its index. Run &quot;retort setup&quot;, or set PIP_INDEX_URL. %1</source>
        <translation>pip no indicó su índice. Ejecute «retort setup» o defina PIP_INDEX_URL. %1</translation>
    </message>
    <message>
        <source>A sandbox on another computer cannot keep packages. Add them to its image or template instead.</source>
        <translation>Un sandbox en otra máquina no puede conservar paquetes. Añádalos a su imagen o plantilla.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>«%1» no es el nombre de un paquete.</translation>
    </message>
    <message>
        <source>This chat&apos;s Python is in its workspace, where code may have changed it. Keep the package from a chat with another Python.</source>
        <translation>El Python de este chat está en su espacio de trabajo, donde el código pudo modificarlo. Conserve el paquete desde un chat con otro Python.</translation>
    </message>
    <message>
        <source>%1 could not be installed for all chats:
%2</source>
        <translation>No se pudo instalar %1 para todos los chats:
%2</translation>
    </message>
</context>
<context>
    <name>InstructionApprovals</name>
    <message>
        <source>Cannot save the decision in %1: %2</source>
        <translation>No se puede guardar la decisión en %1: %2</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>No Python was found. Install it in the settings or with “retort setup”, or name one with --python.</source>
        <translation>No se encontró Python. Instálelo en los ajustes o con «retort setup», o indique uno con --python.</translation>
    </message>
    <message>
        <source>%1 is not a program. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation>%1 no es un programa. Indique un intérprete de Python, como .venv/bin/python.</translation>
    </message>
    <message>
        <source>%1 is not part of a Python installation. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation>%1 no forma parte de una instalación de Python. Indique un intérprete de Python, como .venv/bin/python.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>the JSON ends too early</source>
        <translation>el JSON termina antes de tiempo</translation>
    </message>
    <message>
        <source>invalid JSON at line %1, column %2</source>
        <translation>JSON no válido en la línea %1, columna %2</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>el JSON tiene demasiado anidamiento</translation>
    </message>
</context>
<context>
    <name>LeftOut</name>
    <message>
        <source>Formulas calculated by Retort: %1. Table has only stored results.</source>
        <translation>Fórmulas calculadas por Retort: %1. «Tabla» solo tiene los resultados guardados.</translation>
    </message>
    <message>
        <source>Formulas that it cannot calculate, shown as written: %1.</source>
        <translation>Fórmulas que no puede calcular, mostradas tal como se escribieron: %1.</translation>
    </message>
    <message>
        <source>Numbers too wide for their column (###): %1.</source>
        <translation>Números que no caben en su columna (###): %1.</translation>
    </message>
    <message>
        <source>rows after the first %1</source>
        <translation>filas posteriores a las primeras %1</translation>
    </message>
    <message>
        <source>columns after the first %1</source>
        <translation>columnas posteriores a las primeras %1</translation>
    </message>
    <message>
        <source>hidden sheets (%1)</source>
        <translation>hojas ocultas (%1)</translation>
    </message>
    <message>
        <source>charts that are too large or of a rare kind (%1)</source>
        <translation>gráficos demasiado grandes o de un tipo poco común (%1)</translation>
    </message>
    <message>
        <source>the trend lines, error bars and tables of charts</source>
        <translation>líneas de tendencia, barras de error y tablas de los gráficos</translation>
    </message>
    <message>
        <source>shapes or other objects (%1)</source>
        <translation>formas u otros objetos (%1)</translation>
    </message>
    <message>
        <source>icons in cells</source>
        <translation>iconos en las celdas</translation>
    </message>
    <message>
        <source>pivot tables, but for their stored cells</source>
        <translation>tablas dinámicas, salvo sus celdas guardadas</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>speaker notes</source>
        <translation>notas del orador</translation>
    </message>
    <message>
        <source>macros</source>
        <translation>macros</translation>
    </message>
    <message>
        <source>Other fonts stand in for %1.</source>
        <translation>Se usan otras fuentes en lugar de %1.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Se omite: %1.</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Open this address in your browser?</source>
        <translation>¿Abrir esta dirección en el navegador?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>LocalTree</name>
    <message>
        <source>The workspace %1 cannot be read: %2. Create the folder again, or choose another.</source>
        <translation>No se puede leer el espacio de trabajo %1: %2. Vuelva a crear la carpeta o elija otra.</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>el disco está demasiado lleno</translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>The record of the files at that time is missing or damaged.</source>
        <translation>El registro de los archivos de ese momento falta o está dañado.</translation>
    </message>
</context>
<context>
    <name>MemoryDraft</name>
    <message>
        <source>For a request such as “%1”</source>
        <translation>Para una petición como «%1»</translation>
    </message>
    <message>
        <source>This code worked:</source>
        <translation>Este código funcionó:</translation>
    </message>
    <message>
        <source>For a request such as “%1”, this code worked:</source>
        <translation>Para una petición como «%1», funcionó este código:</translation>
    </message>
</context>
<context>
    <name>MimeBundle</name>
    <message>
        <source>A picture was not shown, because it is no PNG, JPEG, GIF or SVG.</source>
        <translation>No se mostró una imagen, porque no es PNG, JPEG, GIF ni SVG.</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>Not copied to the sandbox:</source>
        <translation>No se copió al sandbox:</translation>
    </message>
    <message>
        <source>Not copied back from the sandbox:</source>
        <translation>No se copió de vuelta desde el sandbox:</translation>
    </message>
</context>
<context>
    <name>MirrorNotes</name>
    <message>
        <source>a file may have %1, and the files of one run %2</source>
        <translation>un archivo puede ocupar %1, y los de una ejecución, %2</translation>
    </message>
    <message>
        <source>it is a link, pipe, socket or device</source>
        <translation>es un enlace, una tubería, un socket o un dispositivo</translation>
    </message>
    <message>
        <source>it could not be read</source>
        <translation>no se pudo leer</translation>
    </message>
    <message>
        <source>at most %1 files and folders are copied, %2 levels deep, and only from readable folders</source>
        <translation>se copian como máximo %1 archivos y carpetas, hasta %2 niveles y solo de carpetas legibles</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
</context>
<context>
    <name>NamedCode</name>
    <message>
        <source>The filename “%1” is not allowed. Name a file inside the workspace, by a relative path and outside .git.</source>
        <translation>No se permite el nombre de archivo «%1». Indique un archivo del espacio de trabajo, con una ruta relativa y fuera de .git.</translation>
    </message>
    <message>
        <source>Cannot save the code as %1: %2</source>
        <translation>No se puede guardar el código como %1: %2</translation>
    </message>
</context>
<context>
    <name>NewDataDialog</name>
    <message>
        <source>New files</source>
        <translation>Archivos nuevos</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Encaja</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Have the model write the answers anew</source>
        <translation>Hacer que el modelo reescriba las respuestas</translation>
    </message>
    <message>
        <source>Then save a report</source>
        <translation>Guardar después un informe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Run on new data</source>
        <translation>Ejecutar con datos nuevos</translation>
    </message>
    <message>
        <source>The cells that succeeded run again on the new data, as a new chat that says which figures moved. This chat does not change.</source>
        <translation>Las celdas que funcionaron se ejecutan otra vez con los datos nuevos, en un chat nuevo que indica qué cifras cambiaron. Este chat no cambia.</translation>
    </message>
    <message>
        <source>Its queries are sent to the databases again. No write is repeated.</source>
        <translation>Sus consultas se envían de nuevo a las bases de datos. No se repite ninguna escritura.</translation>
    </message>
    <message>
        <source>This chat ran without a sandbox. The new one uses the local sandbox.</source>
        <translation>Este chat se ejecutó sin sandbox. El nuevo usa el sandbox local.</translation>
    </message>
    <message>
        <source>The new chat&apos;s title</source>
        <translation>Título del chat nuevo</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>No report was saved, since the run did not finish.</source>
        <translation>No se guardó ningún informe, porque la ejecución no terminó.</translation>
    </message>
    <message>
        <source>Choose the new data</source>
        <translation>Elegir los datos nuevos</translation>
    </message>
    <message>
        <source>Comparing the columns…</source>
        <translation>Comparando las columnas…</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>Informe de %1</translation>
    </message>
    <message>
        <source>The code may fail on this data, or misread it.</source>
        <translation>El código podría fallar con estos datos o leerlos mal.</translation>
    </message>
    <message>
        <source>Run anyway</source>
        <translation>Ejecutar igualmente</translation>
    </message>
    <message>
        <source>Copying the files…</source>
        <translation>Copiando los archivos…</translation>
    </message>
</context>
<context>
    <name>NewDataRun</name>
    <message>
        <source>In the earlier chat, %1 was changed by hand between two runs. It is different on the new data, so that change is not repeated.</source>
        <translation>En el chat anterior, %1 se modificó a mano entre dos ejecuciones. Con los datos nuevos es distinto, así que ese cambio no se repite.</translation>
    </message>
</context>
<context>
    <name>OutputList</name>
    <message>
        <source>Of %1 outputs, %2 were left out. A run keeps %3, with %4 MiB of pictures and pages and %5 million characters of tables and text.</source>
        <translation>Salidas omitidas: %2 de %1. Una ejecución conserva hasta %3, con %4 MiB de imágenes y páginas y %5 millones de caracteres de tablas y texto.</translation>
    </message>
</context>
<context>
    <name>OutputLog</name>
    <message>
        <source>The whole output could not be saved: %1</source>
        <translation>No se pudo guardar la salida completa: %1</translation>
    </message>
    <message>
        <source>[The log ends here, at its limit of %1 MiB.]</source>
        <translation>[El registro termina aquí, en su límite de %1 MiB.]</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>%1 could not be removed whole. Delete it from %2.</source>
        <translation>No se pudo quitar %1 por completo. Elimínelo de %2.</translation>
    </message>
</context>
<context>
    <name>PdfWriter</name>
    <message>
        <source>Downloading the PDF writer…</source>
        <translation>Descargando el generador de PDF…</translation>
    </message>
    <message>
        <source>The PDF writer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>No se pudo instalar el generador de PDF. Compruebe la conexión, el espacio libre y el índice de pip.</translation>
    </message>
</context>
<context>
    <name>PraisonForm</name>
    <message>
        <source>“agents” is ignored, because the file also has “roles”.</source>
        <translation>Se ignora «agents», porque el archivo también tiene «roles».</translation>
    </message>
    <message>
        <source>The text is too long once the topic is filled in.</source>
        <translation>El texto es demasiado largo una vez insertado el tema.</translation>
    </message>
    <message>
        <source>This uses {topic}, but the file has no topic.</source>
        <translation>Aquí se usa {topic}, pero el archivo no tiene tema.</translation>
    </message>
    <message>
        <source>“tools” is ignored: Retort never loads Python tools that a file names. Offer them through an MCP server instead.</source>
        <translation>Se ignora «tools»: Retort nunca carga herramientas de Python indicadas en un archivo. Ofrézcalas mediante un servidor MCP.</translation>
    </message>
    <message>
        <source>There is no role “%1”.</source>
        <translation>No existe el rol «%1».</translation>
    </message>
    <message>
        <source>This task has no “description”.</source>
        <translation>Esta tarea no tiene «description».</translation>
    </message>
    <message>
        <source>This task needs an “agent”, because there are several roles.</source>
        <translation>Esta tarea necesita un «agent», porque hay varios roles.</translation>
    </message>
    <message>
        <source>There is nothing to do: the file has neither a “topic” nor “tasks”.</source>
        <translation>No hay nada que hacer: el archivo no tiene «topic» ni «tasks».</translation>
    </message>
    <message>
        <source>“code_execution” is not true, false or a map, so no code runs.</source>
        <translation>«code_execution» no es true, false ni un mapa, así que no se ejecuta código.</translation>
    </message>
    <message>
        <source>“use_docker” is false, which in AutoGen runs code unconfined. Retort uses a sandbox instead.</source>
        <translation>«use_docker» es false, lo que en AutoGen ejecuta el código sin aislar. Retort usa en su lugar un sandbox.</translation>
    </message>
    <message>
        <source>“use_docker” is neither true nor false, and is taken as true. A team file cannot choose the image.</source>
        <translation>«use_docker» no es true ni false, y se toma como true. Un archivo de equipo no puede elegir la imagen.</translation>
    </message>
    <message>
        <source>The work_dir “%1” leads out of the folder that the team file is in.</source>
        <translation>El work_dir «%1» lleva fuera de la carpeta del archivo de equipo.</translation>
    </message>
    <message>
        <source>The work_dir “%1” is a hidden folder.</source>
        <translation>El work_dir «%1» es una carpeta oculta.</translation>
    </message>
    <message>
        <source>The work_dir “%1” is a file, not a folder.</source>
        <translation>El work_dir «%1» es un archivo, no una carpeta.</translation>
    </message>
    <message>
        <source>The work_dir is refused. %1</source>
        <translation>Se rechaza el work_dir. %1</translation>
    </message>
</context>
<context>
    <name>ProfileFlag</name>
    <message>
        <source>The numbers are ambiguous: the mark may be a decimal mark or a thousands separator. They stay text until the decimal mark is chosen.</source>
        <translation>Los números son ambiguos: el signo puede ser el separador decimal o el de miles. Quedan como texto hasta que se elija el separador decimal.</translation>
    </message>
    <message>
        <source>Most values are numbers, but the column stays text because of those that are not (%1). Setting its type to number makes those gaps.</source>
        <translation>La mayoría de los valores son números, pero la columna queda como texto por los que no lo son (%1). Si se cambia su tipo a número, esos quedan vacíos.</translation>
    </message>
    <message>
        <source>The values look like dates, but the column stays text because of those that cannot be read as one (%1). Setting its type to date makes those gaps.</source>
        <translation>Los valores parecen fechas, pero la columna queda como texto por los que no se pueden leer como tales (%1). Si se cambia su tipo a fecha, esos quedan vacíos.</translation>
    </message>
    <message>
        <source>The numbers have different units, so they stay text.</source>
        <translation>Los números tienen unidades distintas, así que quedan como texto.</translation>
    </message>
    <message>
        <source>These numbers may be a spreadsheet&apos;s serial dates. If so, set the type to date.</source>
        <translation>Estos números pueden ser fechas en serie de una hoja de cálculo. Si es así, cambie el tipo a fecha.</translation>
    </message>
    <message>
        <source>Values that do not fit the chosen type become gaps (%1).</source>
        <translation>Los valores que no encajan en el tipo elegido quedan vacíos (%1).</translation>
    </message>
    <message>
        <source>Some values have a fraction, so the type is number rather than integer.</source>
        <translation>Algunos valores tienen decimales, así que el tipo es número y no entero.</translation>
    </message>
    <message>
        <source>Numbers are stored as text, and are converted.</source>
        <translation>Los números están guardados como texto y se convierten.</translation>
    </message>
    <message>
        <source>The file is not UTF-8, and its encoding is a guess: %1. Check its letters.</source>
        <translation>El archivo no es UTF-8 y su codificación es una suposición: %1. Revise sus letras.</translation>
    </message>
    <message>
        <source>Some cells hold a NUL character, and are cut off there.</source>
        <translation>Algunas celdas contienen un carácter NUL y se cortan ahí.</translation>
    </message>
    <message>
        <source>No header row was found, so the columns are numbered. If there is one, set it.</source>
        <translation>No se encontró una fila de encabezado, así que las columnas se numeran. Si la hay, indíquela.</translation>
    </message>
    <message>
        <source>The header has two rows. Check the column names, or set the header row.</source>
        <translation>El encabezado tiene dos filas. Revise los nombres de columna o indique la fila de encabezado.</translation>
    </message>
    <message>
        <source>The row below the header holds units or remarks, and is left out.</source>
        <translation>La fila bajo el encabezado contiene unidades u observaciones, y se omite.</translation>
    </message>
    <message>
        <source>The header has merged cells (%1). Check the column names.</source>
        <translation>El encabezado tiene celdas combinadas (%1). Revise los nombres de columna.</translation>
    </message>
    <message>
        <source>There are merged cells (%1). Only the first cell of each has the value.</source>
        <translation>Hay celdas combinadas (%1). Solo la primera de cada grupo tiene el valor.</translation>
    </message>
    <message>
        <source>Total and subtotal rows are left out (%1), so that nothing is counted twice.</source>
        <translation>Se omiten las filas de totales y subtotales (%1), para no contar nada dos veces.</translation>
    </message>
    <message>
        <source>Rows that may be totals or subtotals are kept (%1). Check before adding up.</source>
        <translation>Se conservan filas que pueden ser totales o subtotales (%1). Revíselas antes de sumar.</translation>
    </message>
    <message>
        <source>Rows above the header are left out (%1), though they may be data or another table.</source>
        <translation>Se omiten las filas sobre el encabezado (%1), aunque pueden ser datos u otra tabla.</translation>
    </message>
    <message>
        <source>Another table seems to begin further down, and is read as part of this one.</source>
        <translation>Más abajo parece empezar otra tabla, que se lee como parte de esta.</translation>
    </message>
    <message>
        <source>An empty column divides the table, so there may be two tables side by side.</source>
        <translation>Una columna vacía divide la tabla, así que puede haber dos tablas contiguas.</translation>
    </message>
    <message>
        <source>Some rows have more fields than the header (%1), so their values may be shifted.</source>
        <translation>Algunas filas tienen más campos que el encabezado (%1), así que sus valores pueden estar desplazados.</translation>
    </message>
    <message>
        <source>Some rows have fewer fields than the header (%1). The rest are gaps.</source>
        <translation>Algunas filas tienen menos campos que el encabezado (%1). El resto queda vacío.</translation>
    </message>
    <message>
        <source>A quotation mark is out of place, so fields or rows may have run together.</source>
        <translation>Hay unas comillas fuera de lugar, así que pueden haberse unido campos o filas.</translation>
    </message>
    <message>
        <source>The workbook has hidden sheets: %1.</source>
        <translation>El libro tiene hojas ocultas: %1.</translation>
    </message>
    <message>
        <source>Hidden rows or columns are included.</source>
        <translation>Se incluyen filas o columnas ocultas.</translation>
    </message>
    <message>
        <source>Formulas with no stored result are gaps (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation>Las fórmulas sin resultado guardado quedan vacías (%1). Abra y guarde el libro en un programa de hojas de cálculo.</translation>
    </message>
    <message>
        <source>Formulas were stored with 0 in place of their result (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation>Se guardaron fórmulas con 0 en lugar de su resultado (%1). Abra y guarde el libro en un programa de hojas de cálculo.</translation>
    </message>
    <message>
        <source>Spreadsheet errors are read as gaps (%1).</source>
        <translation>Los errores de la hoja de cálculo se leen como vacíos (%1).</translation>
    </message>
    <message>
        <source>The dates are ambiguous: the day, the month or the year may come first. They stay text until the date order is chosen.</source>
        <translation>Las fechas son ambiguas: puede ir primero el día, el mes o el año. Quedan como texto hasta que se elija el orden.</translation>
    </message>
    <message>
        <source>The point is read as a decimal mark, but may separate thousands.</source>
        <translation>El punto se lee como separador decimal, pero podría separar miles.</translation>
    </message>
    <message>
        <source>Brackets or a trailing minus may or may not mean a negative number, so the values stay text.</source>
        <translation>Los paréntesis o un signo menos final pueden indicar o no un número negativo, así que los valores quedan como texto.</translation>
    </message>
    <message>
        <source>The years have two digits, and the century is open. They stay text until it is chosen.</source>
        <translation>Los años tienen dos cifras y no se sabe el siglo. Quedan como texto hasta que se elija.</translation>
    </message>
    <message>
        <source>The times have different UTC offsets. They stay text until local time or UTC is chosen.</source>
        <translation>Las horas tienen distintos desfases UTC. Quedan como texto hasta que se elija hora local o UTC.</translation>
    </message>
    <message>
        <source>Dates up to the 12th are stored as dates and later ones as text, so a spreadsheet may have swapped day and month.</source>
        <translation>Las fechas hasta el día 12 están guardadas como fechas y las posteriores como texto, así que una hoja de cálculo pudo intercambiar día y mes.</translation>
    </message>
    <message>
        <source>These may be codes, of which 1.1 and 1.10 are read as the same number.</source>
        <translation>Pueden ser códigos, de los que 1.1 y 1.10 se leen como el mismo número.</translation>
    </message>
    <message>
        <source>The last rows may be notes, and are kept (%1).</source>
        <translation>Las últimas filas pueden ser notas, y se conservan (%1).</translation>
    </message>
    <message>
        <source>The row below the header may hold units, and is kept.</source>
        <translation>La fila bajo el encabezado puede contener unidades, y se conserva.</translation>
    </message>
    <message>
        <source>Many rows are labelled as totals, and are kept. Check before adding up.</source>
        <translation>Muchas filas están marcadas como totales, y se conservan. Revíselas antes de sumar.</translation>
    </message>
    <message>
        <source>The first row is read as the header, though it may be data.</source>
        <translation>La primera fila se lee como encabezado, aunque podría contener datos.</translation>
    </message>
    <message>
        <source>There are %1 tables here, and each is read by itself.</source>
        <translation>Aquí hay %1 tablas, y cada una se lee por separado.</translation>
    </message>
    <message>
        <source>The file may be too large for memory. Read it in pieces, with chunksize.</source>
        <translation>El archivo puede ser demasiado grande para la memoria. Léalo por partes, con chunksize.</translation>
    </message>
    <message>
        <source>The column holds both numbers and text, and is read as text.</source>
        <translation>La columna contiene números y texto, y se lee como texto.</translation>
    </message>
    <message>
        <source>Some text is not UTF-8. Its unknown letters are replaced.</source>
        <translation>Parte del texto no es UTF-8. Sus letras desconocidas se reemplazan.</translation>
    </message>
    <message>
        <source>These parts of the file could not be read: %1. Choose one to see why.</source>
        <translation>No se pudieron leer estas partes del archivo: %1. Elija una para ver por qué.</translation>
    </message>
    <message>
        <source>Some dates are out of range, so all dates stay the numbers that the file stores.</source>
        <translation>Algunas fechas están fuera de rango, así que todas quedan como los números que guarda el archivo.</translation>
    </message>
    <message>
        <source>Title rows above the table are left out (%1).</source>
        <translation>Se omiten las filas de título sobre la tabla (%1).</translation>
    </message>
    <message>
        <source>Notes below the table are left out (%1).</source>
        <translation>Se omiten las notas bajo la tabla (%1).</translation>
    </message>
    <message>
        <source>Repetitions of the header are left out (%1).</source>
        <translation>Se omiten las repeticiones del encabezado (%1).</translation>
    </message>
    <message>
        <source>The name was empty or taken, so this one is made up.</source>
        <translation>El nombre estaba vacío o en uso, así que este es inventado.</translation>
    </message>
    <message>
        <source>Words that stand for a missing value are read as gaps (%1).</source>
        <translation>Las palabras que indican que falta un valor se leen como vacíos (%1).</translation>
    </message>
    <message>
        <source>These are codes, such as numbers with leading zeros, many digits or sections, and stay text.</source>
        <translation>Son códigos, como números con ceros iniciales, muchas cifras o secciones, y quedan como texto.</translation>
    </message>
    <message>
        <source>Years have two digits, and are read as 1969 to 2068.</source>
        <translation>Los años tienen dos cifras y se leen como de 1969 a 2068.</translation>
    </message>
    <message>
        <source>Further sheets or tables are not described (%1).</source>
        <translation>No se describen las demás hojas o tablas (%1).</translation>
    </message>
    <message>
        <source>Words such as NA are kept as text.</source>
        <translation>Las palabras como NA se conservan como texto.</translation>
    </message>
    <message>
        <source>Spaces around the values are removed.</source>
        <translation>Se quitan los espacios alrededor de los valores.</translation>
    </message>
    <message>
        <source>The =&quot;…&quot; around the values is removed.</source>
        <translation>Se quita el =&quot;…&quot; que rodea los valores.</translation>
    </message>
    <message>
        <source>Each row is in quotation marks as a whole, and is unwrapped.</source>
        <translation>Cada fila está entera entre comillas, que se quitan.</translation>
    </message>
    <message>
        <source>The header has no name for the first column.</source>
        <translation>El encabezado no tiene nombre para la primera columna.</translation>
    </message>
    <message>
        <source>The times are local, without their offsets.</source>
        <translation>Las horas son locales, sin sus desfases.</translation>
    </message>
    <message>
        <source>NUL characters are removed.</source>
        <translation>Se quitan los caracteres NUL.</translation>
    </message>
    <message>
        <source>The file is too large for memory, so the code opens it with DuckDB.</source>
        <translation>El archivo es demasiado grande para la memoria, así que el código lo abre con DuckDB.</translation>
    </message>
    <message>
        <source>The first row may be data, so the names of the columns are not shared. Print them, and the user can pass them on.</source>
        <translation>La primera fila puede contener datos, así que no se comparten los nombres de las columnas. Si se imprimen, el usuario puede enviarlos.</translation>
    </message>
    <message>
        <source>The codes are replaced by their labels.</source>
        <translation>Los códigos se reemplazan por sus etiquetas.</translation>
    </message>
    <message>
        <source>The unit beside the numbers is removed.</source>
        <translation>Se quita la unidad que acompaña a los números.</translation>
    </message>
    <message>
        <source>Percentages are divided by 100.</source>
        <translation>Los porcentajes se dividen entre 100.</translation>
    </message>
    <message>
        <source>The date order is taken from the other dates in the table.</source>
        <translation>El orden de fecha se toma de las demás fechas de la tabla.</translation>
    </message>
    <message>
        <source>Times are converted to UTC.</source>
        <translation>Las horas se convierten a UTC.</translation>
    </message>
    <message>
        <source>This is not the first sheet, but the first that holds a table.</source>
        <translation>Esta no es la primera hoja, sino la primera que contiene una tabla.</translation>
    </message>
    <message>
        <source>The document has other lists too: %1.</source>
        <translation>El documento tiene también otras listas: %1.</translation>
    </message>
    <message>
        <source>Read as text</source>
        <translation>Leer como texto</translation>
    </message>
    <message>
        <source>Read as dates</source>
        <translation>Leer como fechas</translation>
    </message>
    <message>
        <source>Read as numbers</source>
        <translation>Leer como números</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>column names, then a sentence</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot;.</source>
        <translation>La fila %1 tiene «%2».</translation>
    </message>
    <message>
        <source>For example: &quot;%1&quot;.</source>
        <translation>Por ejemplo: «%1».</translation>
    </message>
    <message>
        <source>See row %1.</source>
        <translation>Vea la fila %1.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sin encabezado</translation>
    </message>
    <message>
        <source>Header in row %1</source>
        <translation>Encabezado en la fila %1</translation>
    </message>
    <message>
        <source>Read as several tables</source>
        <translation>Leer como varias tablas</translation>
    </message>
    <message>
        <source>Read as one table</source>
        <translation>Leer como una tabla</translation>
    </message>
    <message>
        <source>Swap day and month</source>
        <translation>Intercambiar día y mes</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <comment>an encoding</comment>
        <translation>Leer como %1</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Año primero</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>Punto decimal</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>Coma decimal</translation>
    </message>
    <message>
        <source>Last 100 years</source>
        <translation>Últimos 100 años</translation>
    </message>
    <message>
        <source>1900 to 1999</source>
        <translation>De 1900 a 1999</translation>
    </message>
    <message>
        <source>2000 to 2099</source>
        <translation>De 2000 a 2099</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>Hora local</translation>
    </message>
    <message>
        <source>Convert to UTC</source>
        <translation>Convertir a UTC</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s)</source>
        <translation>
            <numerusform>%Ln título</numerusform>
            <numerusform>%Ln títulos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln columna</numerusform>
            <numerusform>%Ln columnas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>There is no tool named “%1”. The only tool is %2.</source>
        <translation>No hay ninguna herramienta llamada «%1». La única es %2.</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object with the code as a string in “code”.</source>
        <translation>Los argumentos deben ser un objeto JSON con el código como cadena en «code».</translation>
    </message>
    <message>
        <source>The code is one line, with a backslash and an n in place of each line break. Escape it once.</source>
        <translation>El código es una sola línea, con una barra invertida y una n en lugar de cada salto de línea. Debe escaparse una sola vez.</translation>
    </message>
    <message>
        <source>A reply may have at most %1 code blocks.</source>
        <translation>Una respuesta puede tener como máximo %1 bloques de código.</translation>
    </message>
    <message>
        <source>The code block is not closed, so it may be cut off.</source>
        <translation>El bloque de código no está cerrado, así que puede estar incompleto.</translation>
    </message>
    <message>
        <source>A fence inside the code ends the block early. Put the code in a longer fence (````).</source>
        <translation>Un delimitador dentro del código cierra el bloque antes de tiempo. Use un delimitador más largo (````).</translation>
    </message>
    <message>
        <source>The code is longer than %1 characters.</source>
        <translation>El código tiene más de %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>ProtectedFolders</name>
    <message>
        <source>your home folder</source>
        <translation>su carpeta personal</translation>
    </message>
    <message>
        <source>Retort&apos;s settings and history</source>
        <translation>los ajustes y el historial de Retort</translation>
    </message>
    <message>
        <source>the programs that Retort runs</source>
        <translation>los programas que ejecuta Retort</translation>
    </message>
    <message>
        <source>your credentials</source>
        <translation>sus credenciales</translation>
    </message>
    <message>
        <source>programs that start by themselves</source>
        <translation>programas que se inician solos</translation>
    </message>
    <message>
        <source>your session&apos;s sockets</source>
        <translation>los sockets de su sesión</translation>
    </message>
    <message>
        <source>other programs&apos; sockets</source>
        <translation>los sockets de otros programas</translation>
    </message>
    <message>
        <source>%1 cannot be a workspace or a shared folder, because code could then reach %2 (%3). Choose a folder made for this work.</source>
        <translation>%1 no puede ser un espacio de trabajo ni una carpeta compartida, porque el código podría alcanzar %2 (%3). Elija una carpeta creada para este trabajo.</translation>
    </message>
</context>
<context>
    <name>ProxyRequest</name>
    <message>
        <source>This is not an HTTP/1 request. Use the proxy as http://, with HTTP or CONNECT.</source>
        <translation>Esta no es una solicitud HTTP/1. Use el proxy como http://, con HTTP o CONNECT.</translation>
    </message>
    <message>
        <source>TRACE requests are not passed on.</source>
        <translation>Las solicitudes TRACE no se reenvían.</translation>
    </message>
    <message>
        <source>A request to a proxy needs a whole http:// address. Use CONNECT for anything else.</source>
        <translation>Una solicitud a un proxy necesita una dirección http:// completa. Use CONNECT para lo demás.</translation>
    </message>
    <message>
        <source>The request has a malformed header.</source>
        <translation>La solicitud tiene un encabezado mal formado.</translation>
    </message>
    <message>
        <source>The length of the request is unclear. Give one Content-Length, or send chunks.</source>
        <translation>La longitud de la solicitud no está clara. Indique un solo Content-Length o envíe fragmentos.</translation>
    </message>
</context>
<context>
    <name>ReaderScratch</name>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>No se pudo crear una carpeta en %1: %2.</translation>
    </message>
</context>
<context>
    <name>ReplayDialog</name>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincide</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Difiere</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Sin comparar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Replay this chat</source>
        <translation>Repetir este chat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>The first time took less than a second.</source>
        <translation>La primera vez tardó menos de un segundo.</translation>
    </message>
    <message numerus="yes">
        <source>The first time took %n second(s).</source>
        <translation>
            <numerusform>La primera vez tardó %n segundo.</numerusform>
            <numerusform>La primera vez tardó %n segundos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first time took %Ln minute(s).</source>
        <translation>
            <numerusform>La primera vez tardó %Ln minuto.</numerusform>
            <numerusform>La primera vez tardó %Ln minutos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) will run again.</source>
        <translation>
            <numerusform>Se ejecutará de nuevo %Ln celda.</numerusform>
            <numerusform>Se ejecutarán de nuevo %Ln celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>They run from the original inputs in a fresh sandbox, with no model, and their output and files are compared with the first time. The chat and its files do not change.</source>
        <translation>Se ejecutan con las entradas originales en un sandbox nuevo, sin modelo, y su salida y sus archivos se comparan con los de la primera vez. El chat y sus archivos no cambian.</translation>
    </message>
    <message>
        <source>This chat ran without a sandbox, and is replayed in the local sandbox.</source>
        <translation>Este chat se ejecutó sin sandbox, y se repite en el sandbox local.</translation>
    </message>
    <message>
        <source>Starting a fresh sandbox…</source>
        <translation>Iniciando un sandbox nuevo…</translation>
    </message>
    <message>
        <source>Running cell %L1 of %L2…</source>
        <translation>Ejecutando la celda %L1 de %L2…</translation>
    </message>
    <message>
        <source>Run %L1: %2</source>
        <translation>Ejecución %L1: %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The replay did not finish. %1</source>
        <translation>La repetición no terminó. %1</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1, read as %2</source>
        <translation>%1, leído como %2</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>SHA-256 begins with</source>
        <translation>El SHA-256 empieza por</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Query of %1 · rows: %L2</source>
        <translation>Consulta a %1 · filas: %L2</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parámetros: %1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hosts that the code reached: %1</source>
        <translation>Hosts a los que accedió el código: %1</translation>
    </message>
    <message>
        <source>Tools that the code called: %1</source>
        <translation>Herramientas a las que llamó el código: %1</translation>
    </message>
    <message>
        <source>Appendix: sources</source>
        <translation>Apéndice: fuentes</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>Paso %1 · %2</translation>
    </message>
    <message>
        <source>Appendix: code</source>
        <translation>Apéndice: código</translation>
    </message>
    <message>
        <source>The report would be empty: no answer, chart or table is there to go into it.</source>
        <translation>El informe quedaría vacío: no hay ninguna respuesta, gráfico ni tabla que incluir.</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>Datos: %1</translation>
    </message>
    <message>
        <source>the table “%1”</source>
        <translation>la tabla «%1»</translation>
    </message>
    <message>
        <source>the chart “%1”</source>
        <translation>el gráfico «%1»</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <comment>a question, and a remark on its answer</comment>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>The table “%1” is not whole. %2</source>
        <comment>its name, then how much of it there is</comment>
        <translation>La tabla «%1» no está completa. %2</translation>
    </message>
    <message>
        <source>A figure is compared only if it has the same label in both runs.</source>
        <translation>Una cifra solo se compara si tiene la misma etiqueta en ambas ejecuciones.</translation>
    </message>
    <message>
        <source>What follows was made after the text above was written, and may rest on other data.</source>
        <translation>Lo que sigue se creó después de escribirse el texto anterior, y puede basarse en otros datos.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows.</source>
        <translation>Las primeras %L1 de %L2 filas.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 columns.</source>
        <translation>Las primeras %L1 de %L2 columnas.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>It has no finished answer</source>
        <translation>No tiene una respuesta terminada</translation>
    </message>
    <message>
        <source>This text was written from a run that was undone afterwards.</source>
        <translation>Este texto se escribió a partir de una ejecución que después se deshizo.</translation>
    </message>
    <message>
        <source>Its run was undone</source>
        <translation>Su ejecución se deshizo</translation>
    </message>
    <message>
        <source>An earlier reply</source>
        <translation>Una respuesta anterior</translation>
    </message>
    <message>
        <source>A critic&apos;s reply</source>
        <translation>Respuesta de un crítico</translation>
    </message>
    <message>
        <source>Looks like a draft</source>
        <translation>Parece un borrador</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Cifra</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variación</translation>
    </message>
    <message>
        <source>Figures that moved</source>
        <translation>Cifras que cambiaron</translation>
    </message>
    <message numerus="yes">
        <source>%n formula(s) could not be typeset, and appear as LaTeX.</source>
        <translation>
            <numerusform>%n fórmula no se pudo componer y aparece como LaTeX.</numerusform>
            <numerusform>%n fórmulas no se pudieron componer y aparecen como LaTeX.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts: %1</source>
        <translation>Se omiten por ser borradores: %1</translation>
    </message>
    <message>
        <source>These pictures could not be drawn, and are left out: %1</source>
        <translation>Estas imágenes no se pudieron dibujar y se omiten: %1</translation>
    </message>
    <message>
        <source>An SVG picture needs the PDF writer, also for Word.</source>
        <translation>Una imagen SVG necesita el generador de PDF, también para Word.</translation>
    </message>
    <message>
        <source>No font here has some of its letters, so they appear as boxes. Install a font that has them for all users, such as Noto Sans CJK, or save it as a Word document.</source>
        <translation>Algunos de sus caracteres no están en ninguna fuente instalada, así que aparecen como recuadros. Instale para todos los usuarios una fuente que los tenga, como Noto Sans CJK, o guárdelo como documento de Word.</translation>
    </message>
    <message>
        <source>A PDF needs the PDF writer, which “retort setup” installs.</source>
        <translation>Un PDF necesita el generador de PDF, que se instala con «retort setup».</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Appendix of sources: the files and queries behind it</source>
        <translation>Apéndice de fuentes: los archivos y las consultas en que se basa</translation>
    </message>
    <message>
        <source>Appendix of code: all that succeeded in this chat</source>
        <translation>Apéndice de código: todo el que funcionó en este chat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exportar un informe</translation>
    </message>
    <message>
        <source>Tick what goes in. Failed tries and undone runs are left out.</source>
        <translation>Marque lo que quiera incluir. Se omiten los intentos fallidos y las ejecuciones deshechas.</translation>
    </message>
    <message>
        <source>The chat&apos;s title</source>
        <translation>El título del chat</translation>
    </message>
    <message>
        <source>report</source>
        <translation>informe</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
    <message>
        <source>Looking for answers, charts and tables…</source>
        <translation>Buscando respuestas, gráficos y tablas…</translation>
    </message>
    <message>
        <source>This chat has no answer, chart or table yet.</source>
        <translation>Este chat aún no tiene respuestas, gráficos ni tablas.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Escribiendo el informe…</translation>
    </message>
</context>
<context>
    <name>RiskNotes</name>
    <message>
        <source>Deletes files</source>
        <translation>Elimina archivos</translation>
    </message>
    <message>
        <source>May overwrite files</source>
        <translation>Puede sobrescribir archivos</translation>
    </message>
    <message>
        <source>Installs packages</source>
        <translation>Instala paquetes</translation>
    </message>
    <message>
        <source>Starts processes</source>
        <translation>Inicia procesos</translation>
    </message>
    <message>
        <source>Uses the network</source>
        <translation>Usa la red</translation>
    </message>
    <message>
        <source>Deletes rows or tables</source>
        <translation>Elimina filas o tablas</translation>
    </message>
    <message>
        <source>Changes a database</source>
        <translation>Modifica una base de datos</translation>
    </message>
    <message>
        <source>Affects every row</source>
        <translation>Afecta a todas las filas</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1: línea %2</translation>
    </message>
    <message>
        <source>%1: lines %2</source>
        <translation>%1: líneas %2</translation>
    </message>
</context>
<context>
    <name>RowCanvas</name>
    <message>
        <source>Remember this…</source>
        <translation>Recordar esto…</translation>
    </message>
    <message>
        <source>Keep it as an instruction for later chats</source>
        <translation>Conservarlo como instrucción para chats futuros</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The sandbox&apos;s system call filter could not be built. Check that the kernel supports seccomp.</source>
        <translation>No se pudo crear el filtro de llamadas al sistema del sandbox. Compruebe que el kernel admite seccomp.</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>[… %1 characters left out …]</source>
        <translation>[… %1 caracteres omitidos …]</translation>
    </message>
</context>
<context>
    <name>Seatbelt</name>
    <message>
        <source>This macOS has no %1, which the sandbox needs. Choose Docker or E2B as the sandbox.</source>
        <translation>Este macOS no tiene %1, que el sandbox necesita. Elija Docker o E2B como sandbox.</translation>
    </message>
    <message>
        <source>The program retort-keeper is missing. Install Retort again.</source>
        <translation>Falta el programa retort-keeper. Vuelva a instalar Retort.</translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation>El espacio de trabajo contiene %1, que el código podría reemplazar. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Retort is itself running in a sandbox, and macOS allows none within another. Start it from Finder or Terminal.</source>
        <translation>Retort ya se ejecuta en un sandbox, y macOS no permite uno dentro de otro. Inícielo desde el Finder o Terminal.</translation>
    </message>
    <message>
        <source>This Python needs files that the sandbox does not show. Choose another, or run “retort setup”.</source>
        <translation>Este Python necesita archivos que no son visibles en el sandbox. Elija otro o ejecute «retort setup».</translation>
    </message>
    <message>
        <source>This version of macOS refuses Retort&apos;s rules. Update Retort, or choose Docker or E2B.</source>
        <translation>Esta versión de macOS rechaza las reglas de Retort. Actualice Retort, o elija Docker o E2B.</translation>
    </message>
    <message>
        <source>Check that /tmp can be written to and that the disk has room.</source>
        <translation>Compruebe que se puede escribir en /tmp y que hay espacio en el disco.</translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation>No se pudo iniciar el sandbox (%1). %2</translation>
    </message>
</context>
<context>
    <name>SeatbeltProfile</name>
    <message>
        <source>“%1” cannot be shown to a sandbox. Name a folder by its full path.</source>
        <translation>«%1» no se puede hacer visible en un sandbox. Indique una carpeta con su ruta completa.</translation>
    </message>
</context>
<context>
    <name>SentFile</name>
    <message>
        <source>%L1 bytes that earlier requests had too</source>
        <translation>%L1 bytes que ya estaban en solicitudes anteriores</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your instructions may have %L1 characters, and would have %L2.</source>
        <translation>Sus instrucciones pueden tener %L1 caracteres, y tendrían %L2.</translation>
    </message>
    <message>
        <source>it holds no settings</source>
        <translation>no contiene ajustes</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Mend the file or move it away.</source>
        <translation>No se puede leer %1: %2. Corrija el archivo o muévalo a otro lugar.</translation>
    </message>
    <message>
        <source>%1 is from a newer Retort. Update Retort to use it.</source>
        <translation>%1 es de un Retort más reciente. Actualice Retort para usarlo.</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>No se puede cambiar el nombre de %1: %2</translation>
    </message>
    <message>
        <source>The damaged settings are kept in %1.</source>
        <translation>Los ajustes dañados se conservan en %1.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
    <message>
        <source>There is a database called “%1” already.</source>
        <translation>Ya hay una base de datos llamada «%1».</translation>
    </message>
</context>
<context>
    <name>SharedFolders</name>
    <message>
        <source>The workspace %1 is not there. Create the folder again, or choose another.</source>
        <translation>El espacio de trabajo %1 no existe. Vuelva a crear la carpeta o elija otra.</translation>
    </message>
    <message>
        <source>The read-only folder %1 is gone or has become a link, so code cannot see it.</source>
        <translation>La carpeta de solo lectura %1 ya no existe o ahora es un enlace, así que el código no puede verla.</translation>
    </message>
    <message>
        <source>The folder for packages, %1, could not be made. Check its permissions and the free space.</source>
        <translation>No se pudo crear la carpeta de paquetes, %1. Compruebe sus permisos y el espacio libre.</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Other programs may run this file by themselves, outside the sandbox. Read it first.</source>
        <translation>Otros programas pueden ejecutar este archivo por su cuenta, fuera del sandbox. Léalo antes.</translation>
    </message>
</context>
<context>
    <name>Snapshotter</name>
    <message>
        <source>Not kept: %1</source>
        <translation>No se conservó: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes in %1 may be missing from the list. %2</source>
        <translation>Pueden faltar en la lista cambios hechos en %1. %2</translation>
    </message>
    <message>
        <source>the workspace</source>
        <translation>el espacio de trabajo</translation>
    </message>
    <message>
        <source>Folders are followed at most %1 deep.</source>
        <translation>Las carpetas se recorren hasta una profundidad de %1.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Falló la lectura: %1.</translation>
    </message>
    <message>
        <source>At most %L1 files and folders are recorded.</source>
        <translation>Se registran como máximo %L1 archivos y carpetas.</translation>
    </message>
    <message>
        <source>It is a link, and links are never followed.</source>
        <translation>Es un enlace, y los enlaces nunca se siguen.</translation>
    </message>
    <message>
        <source>Not kept: it may hold keys or passwords.</source>
        <translation>No se conservó: puede contener claves o contraseñas.</translation>
    </message>
    <message>
        <source>Not kept: it is a pipe, socket or device.</source>
        <translation>No se conservó: es una tubería, un socket o un dispositivo.</translation>
    </message>
    <message>
        <source>Not kept: the recording was stopped.</source>
        <translation>No se conservó: se detuvo el registro.</translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <translation>No se conservó: %1.</translation>
    </message>
</context>
<context>
    <name>TeamEditor</name>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>Usar en este chat</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>¿Descartar los cambios?</translation>
    </message>
    <message>
        <source>The teams stay as they were.</source>
        <translation>Los equipos quedan como estaban.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>My team</source>
        <translation>Mi equipo</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>Programador</translation>
    </message>
    <message>
        <source>This chat: %1</source>
        <translation>Este chat: %1</translation>
    </message>
    <message>
        <source>This team comes with Retort. Duplicate it to change it.</source>
        <translation>Este equipo viene con Retort. Duplíquelo para modificarlo.</translation>
    </message>
    <message>
        <source>Changes are for this chat only.</source>
        <translation>Los cambios son solo para este chat.</translation>
    </message>
    <message>
        <source>Your own team, for any chat.</source>
        <translation>Un equipo propio, para cualquier chat.</translation>
    </message>
    <message>
        <source>It runs no code, because its file did not ask to.</source>
        <translation>No ejecuta código, porque su archivo no lo pidió.</translation>
    </message>
    <message>
        <source>Fix the file in %1, or delete it.</source>
        <translation>Corrija el archivo en %1 o elimínelo.</translation>
    </message>
</context>
<context>
    <name>TeamFile</name>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 no es un archivo normal.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for a team file.</source>
        <translation>%1 supera 1 MiB, el límite de un archivo de equipo.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Retort cannot run the framework “%1”. It runs files with “framework: autogen” or “framework: retort”.</source>
        <translation>Retort no puede ejecutar el framework «%1». Ejecuta archivos con «framework: autogen» o «framework: retort».</translation>
    </message>
    <message>
        <source>Agents: %1.</source>
        <translation>Agentes: %1.</translation>
    </message>
    <message>
        <source>Tasks: %1.</source>
        <translation>Tareas: %1.</translation>
    </message>
    <message>
        <source>Models, from your profiles or your server: %1.</source>
        <translation>Modelos, de sus perfiles o su servidor: %1.</translation>
    </message>
    <message>
        <source>It does not ask to run code, so code is only shown.</source>
        <translation>No pide ejecutar código, así que el código solo se muestra.</translation>
    </message>
    <message>
        <source>It asks to run code in a Docker container.</source>
        <translation>Pide ejecutar código en un contenedor de Docker.</translation>
    </message>
    <message>
        <source>It asks to run code in the local sandbox.</source>
        <translation>Pide ejecutar código en el sandbox local.</translation>
    </message>
    <message>
        <source>It asks to run code in a sandbox.</source>
        <translation>Pide ejecutar código en un sandbox.</translation>
    </message>
    <message>
        <source>The code works in an empty folder of the chat&apos;s own.</source>
        <translation>El código trabaja en una carpeta vacía propia del chat.</translation>
    </message>
    <message>
        <source>The code can read, change and delete the files that are in %1.</source>
        <translation>El código puede leer, modificar y eliminar los archivos de %1.</translation>
    </message>
    <message>
        <source>The code can write files in %1.</source>
        <translation>El código puede escribir archivos en %1.</translation>
    </message>
    <message>
        <source>It wants you to review each run.</source>
        <translation>Pide que usted revise cada ejecución.</translation>
    </message>
    <message>
        <source>It wants runs to start without a question.</source>
        <translation>Pide que las ejecuciones empiecen sin preguntar.</translation>
    </message>
</context>
<context>
    <name>TeamFileQuestion</name>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Review each run</source>
        <translation>Revisar cada ejecución</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Open a team file</source>
        <translation>Abrir un archivo de equipo</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Checking that Docker answers…</source>
        <translation>Comprobando que Docker responde…</translation>
    </message>
    <message>
        <source>No code runs until you choose a sandbox in the chat.</source>
        <translation>No se ejecutará código hasta que elija un sandbox en el chat.</translation>
    </message>
    <message>
        <source>The code will run in the sandbox that you chose for new chats: %1.</source>
        <translation>El código se ejecutará en el sandbox que eligió para los chats nuevos: %1.</translation>
    </message>
    <message>
        <source>Code runs without asking, but only in a sandbox.</source>
        <translation>El código se ejecuta sin preguntar, pero solo en un sandbox.</translation>
    </message>
    <message>
        <source>The code can run in the local sandbox instead.</source>
        <translation>El código puede ejecutarse en el sandbox local.</translation>
    </message>
    <message>
        <source>Allow in the local sandbox</source>
        <translation>Permitir en el sandbox local</translation>
    </message>
    <message>
        <source>Review each run in the local sandbox</source>
        <translation>Revisar cada ejecución en sandbox local</translation>
    </message>
</context>
<context>
    <name>TeamLibrary</name>
    <message>
        <source>%1 is not a group chat. Open or run it as a team file.</source>
        <translation>%1 no es un chat de grupo. Ábralo o ejecútelo como archivo de equipo.</translation>
    </message>
    <message>
        <source>There is already a team named “%1”.</source>
        <translation>Ya hay un equipo llamado «%1».</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are: %2.</source>
        <translation>No existe el equipo «%1». Los equipos son: %2.</translation>
    </message>
    <message>
        <source>Only group chats can be kept as teams. This one has tasks.</source>
        <translation>Solo los chats de grupo se pueden guardar como equipos. Este tiene tareas.</translation>
    </message>
    <message>
        <source>“%1” comes with Retort and cannot be changed. Duplicate it instead.</source>
        <translation>«%1» viene con Retort y no se puede modificar. Duplíquelo.</translation>
    </message>
    <message>
        <source>The team is larger than 1 MiB. Shorten its instructions.</source>
        <translation>El equipo supera 1 MiB. Acorte sus instrucciones.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>You have no team named “%1”.</source>
        <translation>No tiene ningún equipo llamado «%1».</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>No se puede quitar %1: %2</translation>
    </message>
</context>
<context>
    <name>TeamMenu</name>
    <message>
        <source>Single assistant</source>
        <translation>Un solo asistente</translation>
    </message>
    <message>
        <source>%1 (this chat&apos;s)</source>
        <translation>%1 (de este chat)</translation>
    </message>
    <message>
        <source>Edit teams…</source>
        <translation>Editar equipos…</translation>
    </message>
</context>
<context>
    <name>TeamRules</name>
    <message>
        <source>Every agent needs a name.</source>
        <translation>Cada agente necesita un nombre.</translation>
    </message>
    <message>
        <source>An agent&apos;s name must be one line of at most %1 visible characters.</source>
        <translation>El nombre de un agente debe ser una línea de %1 caracteres visibles como máximo.</translation>
    </message>
    <message>
        <source>Two agents are named “%1”.</source>
        <translation>Hay dos agentes llamados «%1».</translation>
    </message>
    <message>
        <source>Only one agent can pick the speaker.</source>
        <translation>Solo un agente puede elegir quién habla.</translation>
    </message>
    <message>
        <source>The text for “%1” is longer than %2 characters.</source>
        <translation>El texto de «%1» tiene más de %2 caracteres.</translation>
    </message>
    <message>
        <source>The model of “%1” must be a name, not an address or a file.</source>
        <translation>El modelo de «%1» debe ser un nombre, no una dirección ni un archivo.</translation>
    </message>
    <message>
        <source>The team needs a name.</source>
        <translation>El equipo necesita un nombre.</translation>
    </message>
    <message>
        <source>A team&apos;s name must be one line of at most %1 visible characters.</source>
        <translation>El nombre de un equipo debe ser una línea de %1 caracteres visibles como máximo.</translation>
    </message>
    <message>
        <source>The team needs an agent that speaks or writes code.</source>
        <translation>El equipo necesita un agente que hable o escriba código.</translation>
    </message>
    <message>
        <source>A reviewer needs an agent that writes code.</source>
        <translation>Un revisor necesita un agente que escriba código.</translation>
    </message>
    <message>
        <source>An admin chooses the turns, so one agent must pick the speaker.</source>
        <translation>Un moderador asigna los turnos, así que un agente debe elegir quién habla.</translation>
    </message>
    <message>
        <source>The round limit must be from 1 to %1.</source>
        <translation>El límite de rondas debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>The termination word must have from 1 to %1 visible characters.</source>
        <translation>La palabra de cierre debe tener de 1 a %1 caracteres visibles.</translation>
    </message>
    <message>
        <source>“%1” has a task, and so must speak or write code.</source>
        <translation>«%1» tiene una tarea, así que debe hablar o escribir código.</translation>
    </message>
    <message>
        <source>A team can have at most %1 agents.</source>
        <translation>Un equipo puede tener como máximo %1 agentes.</translation>
    </message>
    <message>
        <source>A team can have at most %1 tasks.</source>
        <translation>Un equipo puede tener como máximo %1 tareas.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This code has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation>Este código tiene caracteres invisibles, que se muestran así: ⟦U+200B⟧.</translation>
    </message>
    <message>
        <source>This code has right-to-left letters, so parts of a line may be shown out of order.</source>
        <translation>Este código tiene letras de derecha a izquierda, así que partes de una línea pueden verse desordenadas.</translation>
    </message>
    <message>
        <source>[%1 characters left out]</source>
        <translation>[%1 caracteres omitidos]</translation>
    </message>
</context>
<context>
    <name>TextPreviews</name>
    <message>
        <source>File contents</source>
        <translation>Contenido del archivo</translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation>Aquí solo se muestra el principio.</translation>
    </message>
    <message>
        <source>Its scripts do not run here.</source>
        <translation>Sus scripts no se ejecutan aquí.</translation>
    </message>
    <message>
        <source>Its styles are left out here.</source>
        <translation>Sus estilos se omiten aquí.</translation>
    </message>
    <message>
        <source>Open in browser…</source>
        <translation>Abrir en navegador…</translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation>Cambios en el archivo</translation>
    </message>
    <message>
        <source>Versions of more than %1 are not compared.</source>
        <translation>No se comparan versiones de más de %1.</translation>
    </message>
    <message>
        <source>The version before this one is not text, or is no longer kept.</source>
        <translation>La versión anterior a esta no es texto o ya no se conserva.</translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>%1 is in the workspace, where code could add commands to it. Move it, or choose another --work-dir.</source>
        <translation>%1 está en el espacio de trabajo, donde el código podría añadirle comandos. Muévalo o elija otro --work-dir.</translation>
    </message>
</context>
<context>
    <name>ToolServers</name>
    <message>
        <source>A server&apos;s name must be one line of at most 64 visible characters.</source>
        <translation>El nombre de un servidor debe ser una línea de 64 caracteres visibles como máximo.</translation>
    </message>
    <message>
        <source>The server “%1” has no command.</source>
        <translation>El servidor «%1» no tiene comando.</translation>
    </message>
    <message>
        <source>The “args” of the server “%1” must be a list of texts.</source>
        <translation>El «args» del servidor «%1» debe ser una lista de textos.</translation>
    </message>
    <message>
        <source>The “env” of the server “%1” must map names of variables to texts.</source>
        <translation>El «env» del servidor «%1» debe asociar nombres de variables a textos.</translation>
    </message>
    <message>
        <source>The “cwd” of the server “%1” must be the path of a folder.</source>
        <translation>El «cwd» del servidor «%1» debe ser la ruta de una carpeta.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>It cannot be parsed: %1.</source>
        <translation>No se puede analizar: %1.</translation>
    </message>
    <message>
        <source>It has no “mcpServers” object.</source>
        <translation>No tiene un objeto «mcpServers».</translation>
    </message>
    <message>
        <source>It has more than %1 servers.</source>
        <translation>Tiene más de %1 servidores.</translation>
    </message>
</context>
<context>
    <name>ToolUse</name>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 falló: %2</translation>
    </message>
    <message>
        <source>%1 was refused: %2</source>
        <translation>Se rechazó %1: %2</translation>
    </message>
    <message>
        <source>%1 was cancelled: %2</source>
        <translation>Se canceló %1: %2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>The tool failed and gave no reason.</source>
        <translation>La herramienta falló sin indicar el motivo.</translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>There is no display for the window. In a terminal, use: retort run &quot;PROMPT&quot;</source>
        <translation>No hay pantalla para la ventana. En una terminal, use: retort run &quot;PETICIÓN&quot;</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace has no folder. Name one.</source>
        <translation>El espacio de trabajo no tiene carpeta. Indique una.</translation>
    </message>
    <message>
        <source>Could not attach %1: %2</source>
        <translation>No se pudo adjuntar %1: %2</translation>
    </message>
    <message>
        <source>Another run is using %1. Wait for it to end, or choose another workspace.</source>
        <translation>Otra ejecución está usando %1. Espere a que termine o elija otro espacio de trabajo.</translation>
    </message>
    <message>
        <source>No run has begun in %1.</source>
        <translation>No ha empezado ninguna ejecución en %1.</translation>
    </message>
    <message>
        <source>The workspace %1 has been replaced by a link. Remove the link to go on.</source>
        <translation>El espacio de trabajo %1 se ha reemplazado por un enlace. Quite el enlace para continuar.</translation>
    </message>
    <message>
        <source>Could not open the workspace %1: %2. Choose a folder that you can write to.</source>
        <translation>No se pudo abrir el espacio de trabajo %1: %2. Elija una carpeta en la que pueda escribir.</translation>
    </message>
</context>
<context>
    <name>WriteAheadLog</name>
    <message>
        <source>Its -wal file could not be merged: %1</source>
        <translation>No se pudo combinar su archivo -wal: %1</translation>
    </message>
    <message>
        <source>Another program keeps rewriting it. Try again.</source>
        <translation>Otro programa no deja de reescribir el archivo. Vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>YamlFields</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Warnings that are not shown: %1</source>
        <translation>Advertencias no mostradas: %1</translation>
    </message>
    <message>
        <source>“%1” must be text. Put it in quotes if it begins with { or [.</source>
        <translation>«%1» debe ser texto. Póngalo entre comillas si empieza por { o [.</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>«%1» tiene más de %2 caracteres.</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>«%1» debe ser uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file can name a model, but not an address or a file.</source>
        <translation>Se ignora «%1»: un archivo de equipo puede indicar un modelo, pero no una dirección ni un archivo.</translation>
    </message>
    <message>
        <source>Keys such as “%1:” are expected here, with a value after each.</source>
        <translation>Aquí se esperan claves como «%1:», cada una seguida de un valor.</translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file cannot name a server, a key or a command.</source>
        <translation>Se ignora «%1»: un archivo de equipo no puede indicar un servidor, una clave ni un comando.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and is ignored.</source>
        <translation>La clave «%1» es desconocida y se ignora.</translation>
    </message>
    <message>
        <source>“%1” must be a list or a map.</source>
        <translation>«%1» debe ser una lista o un mapa.</translation>
    </message>
    <message>
        <source>The key “%1” comes twice, and the later one counts.</source>
        <translation>La clave «%1» aparece dos veces; cuenta la última.</translation>
    </message>
</context>
<context>
    <name>YamlTree</name>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>Esto no es YAML válido: %1.</translation>
    </message>
    <message>
        <source>The text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation>El texto no es UTF-8 ni UTF-16. Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>YAML does not allow control characters.</source>
        <translation>YAML no permite caracteres de control.</translation>
    </message>
    <message>
        <source>This alias refers to a value that contains it.</source>
        <translation>Este alias remite a un valor que lo contiene.</translation>
    </message>
    <message>
        <source>A second document begins here, but a team file has only one.</source>
        <translation>Aquí empieza un segundo documento, pero un archivo de equipo solo tiene uno.</translation>
    </message>
    <message>
        <source>The tag %1 is not supported.</source>
        <translation>No se admite la etiqueta %1.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation>Hay valores anidados a más de %1 niveles.</translation>
    </message>
    <message>
        <source>The file has too many values, or too much text, once its aliases are expanded.</source>
        <translation>El archivo tiene demasiados valores o demasiado texto al expandir sus alias.</translation>
    </message>
    <message>
        <source>A key must be a word. Put text that begins with { or [ in quotes.</source>
        <translation>Una clave debe ser una palabra. Ponga entre comillas el texto que empiece por { o [.</translation>
    </message>
    <message>
        <source>Only maps can be merged with &lt;&lt;.</source>
        <translation>Solo se pueden combinar mapas con &lt;&lt;.</translation>
    </message>
</context>
<context>
    <name>ZipWriter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>“%1” cannot be a name in a zip file.</source>
        <translation>«%1» no puede ser un nombre en un archivo zip.</translation>
    </message>
    <message>
        <source>Cannot read all of %1.</source>
        <translation>No se puede leer %1 por completo.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::AllowListForm</name>
    <message>
        <source>What is blocked stays so, even if it is also allowed.</source>
        <translation>Lo bloqueado sigue bloqueado aunque también esté permitido.</translation>
    </message>
    <message>
        <source>Allowed imports</source>
        <translation>Importaciones permitidas</translation>
    </message>
    <message>
        <source>A module, or one part of it such as os.path.</source>
        <translation>Un módulo o una parte de él, como os.path.</translation>
    </message>
    <message>
        <source>Blocked imports</source>
        <translation>Importaciones bloqueadas</translation>
    </message>
    <message>
        <source>Allowed built-ins</source>
        <translation>Built-ins permitidos</translation>
    </message>
    <message>
        <source>All other built-ins are blocked.</source>
        <translation>Los demás built-ins se bloquean.</translation>
    </message>
    <message>
        <source>Blocked built-ins</source>
        <translation>Built-ins bloqueados</translation>
    </message>
    <message>
        <source>Allowed special attributes</source>
        <translation>Atributos especiales permitidos</translation>
    </message>
    <message>
        <source>Add () to one that may also be called.</source>
        <translation>Añada () a los que también se puedan llamar.</translation>
    </message>
    <message>
        <source>Blocked syntax</source>
        <translation>Sintaxis bloqueada</translation>
    </message>
    <message>
        <source>Keywords such as class, with or while.</source>
        <translation>Palabras clave como class, with o while.</translation>
    </message>
    <message>
        <source>Reset this list</source>
        <translation>Restablecer lista</translation>
    </message>
    <message>
        <source>Only when there is no sandbox</source>
        <translation>Solo cuando no hay sandbox</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Analysis: files, tables and plots</source>
        <translation>Análisis: archivos, tablas y gráficos</translation>
    </message>
    <message>
        <source>Strict: the list of Microsoft&apos;s CodeAct</source>
        <translation>Estricto: la lista de CodeAct de Microsoft</translation>
    </message>
    <message>
        <source>Calculation: mathematics alone</source>
        <translation>Cálculo: solo matemáticas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Check Python</source>
        <translation>Comprobar Python</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Python that goes beyond these lists is not run. This catches mistakes, but is no sandbox.</source>
        <translation>El código Python que exceda estas listas no se ejecuta. Esto detecta errores, pero no es un sandbox.</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1 (editado)</translation>
    </message>
    <message>
        <source>“%1” is also in the list of what is blocked. Remove it there to allow it.</source>
        <translation>«%1» también está en la lista de bloqueados. Quítelo de allí para permitirlo.</translation>
    </message>
</context>
<context>
    <name>retort::AnswerCheck</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run. The model is asked for a shorter one.</source>
        <translation>La respuesta alcanzó el límite de longitud del modelo, así que no se ejecutó nada de ella. Se pide al modelo una más corta.</translation>
    </message>
    <message>
        <source>The reply reached the model&apos;s length limit, so the model is asked to go on.</source>
        <translation>La respuesta alcanzó el límite de longitud del modelo, así que se le pide que continúe.</translation>
    </message>
    <message>
        <source>The reply ends in code that it did not offer to run, so the model is asked once more.</source>
        <translation>La respuesta termina con código que no propuso ejecutar, así que se pregunta al modelo una vez más.</translation>
    </message>
    <message>
        <source>Nothing computed %1, so the model is asked to compute that.</source>
        <translation>Ningún código calculó %1, así que se pide al modelo que lo calcule.</translation>
    </message>
</context>
<context>
    <name>retort::AppearanceForm</name>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>Numbers and dates follow the language. The View menu sets the text size.</source>
        <translation>Los números y las fechas siguen el idioma. El tamaño del texto se ajusta en el menú Ver.</translation>
    </message>
</context>
<context>
    <name>retort::Attacher</name>
    <message>
        <source>Reading was stopped.</source>
        <translation>Se detuvo la lectura.</translation>
    </message>
    <message>
        <source>Other files are still being attached.</source>
        <translation>Aún se están adjuntando otros archivos.</translation>
    </message>
    <message>
        <source>Stopped before the files were attached.</source>
        <translation>Se detuvo antes de adjuntar los archivos.</translation>
    </message>
</context>
<context>
    <name>retort::AttachmentChip</name>
    <message>
        <source>Reading, %1%</source>
        <translation>Leyendo, %1%</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Sin leer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n hoja</numerusform>
            <numerusform>%n hojas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n tabla</numerusform>
            <numerusform>%n tablas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>See what the model will be told of %1</source>
        <translation>Ver qué se le dirá al modelo sobre %1</translation>
    </message>
    <message>
        <source>Stop reading. The file is attached all the same.</source>
        <translation>Detener la lectura. El archivo se adjunta igualmente.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n advertencia</numerusform>
            <numerusform>%n advertencias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::AttachmentList</name>
    <message>
        <source>What you pasted could not be attached: %1.</source>
        <translation>No se pudo adjuntar lo que pegó: %1.</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>Adjuntos</translation>
    </message>
</context>
<context>
    <name>retort::Attention</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation>Ir al chat</translation>
    </message>
</context>
<context>
    <name>retort::AzureLogin</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 no se inició: %2</translation>
    </message>
    <message>
        <source>Azure needs a key, a token or a login. Add a key in the settings, set AZURE_OPENAI_API_KEY or AZURE_BEARER_TOKEN, or install the Azure CLI and run “az login”.</source>
        <translation>Azure necesita una clave, un token o un inicio de sesión. Añada una clave en los ajustes, defina AZURE_OPENAI_API_KEY o AZURE_BEARER_TOKEN, o instale la CLI de Azure y ejecute «az login».</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token.</source>
        <translation>La CLI de Azure no dio ningún token.</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token. It said: “%1”</source>
        <translation>La CLI de Azure no dio ningún token. Respondió: «%1»</translation>
    </message>
    <message>
        <source>Run “az login”, or give a key.</source>
        <translation>Ejecute «az login» o indique una clave.</translation>
    </message>
</context>
<context>
    <name>retort::BlockMatch</name>
    <message>
        <source>%1 exists already, and an empty SEARCH part only makes a new file. Put the lines to replace there.</source>
        <translation>%1 ya existe, y una parte SEARCH vacía solo crea un archivo nuevo. Ponga en ella las líneas que se reemplazarán.</translation>
    </message>
    <message>
        <source>%1 is not in Unicode, so new lines can have only ASCII and the characters of their SEARCH part. Change it with code that names its encoding.</source>
        <translation>%1 no está en Unicode, así que las líneas nuevas solo pueden tener ASCII y los caracteres de su parte SEARCH. Modifíquelo con código que indique su codificación.</translation>
    </message>
    <message>
        <source>It is the block that begins “%1”.</source>
        <translation>Es el bloque que empieza por «%1».</translation>
    </message>
    <message>
        <source>A SEARCH part fits more than one place in %1. Add lines around it until it fits only one.</source>
        <translation>Una parte SEARCH coincide con más de un lugar de %1. Añada líneas alrededor hasta que coincida solo con uno.</translation>
    </message>
    <message>
        <source>It fits at lines %1.</source>
        <translation>Coincide en las líneas %1.</translation>
    </message>
    <message>
        <source>A SEARCH part was not found in %1. It must repeat whole lines of the file exactly, as earlier blocks leave it. Read the file again.</source>
        <translation>No se encontró una parte SEARCH en %1. Debe repetir exactamente líneas enteras del archivo, tal como lo dejan los bloques anteriores. Vuelva a leer el archivo.</translation>
    </message>
    <message>
        <source>From line %1 on, only the white space differs.</source>
        <translation>A partir de la línea %1, solo difieren los espacios en blanco.</translation>
    </message>
    <message>
        <source>The file has the new lines already.</source>
        <translation>El archivo ya tiene las líneas nuevas.</translation>
    </message>
    <message>
        <source>It comes closest at line %1.</source>
        <translation>Lo más parecido está en la línea %1.</translation>
    </message>
    <message>
        <source>The file has there:</source>
        <translation>Ahí el archivo tiene:</translation>
    </message>
</context>
<context>
    <name>retort::Browsing</name>
    <message>
        <source>It may hold keys or passwords, so Retort neither shows it nor keeps a copy.</source>
        <translation>Puede contener claves o contraseñas, así que Retort no lo muestra ni conserva una copia.</translation>
    </message>
</context>
<context>
    <name>retort::Card</name>
    <message>
        <source>Waiting for your review</source>
        <translation>Espera su revisión</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Espera su respuesta</translation>
    </message>
    <message>
        <source>Almost out of time</source>
        <translation>Queda poco tiempo</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>En cola</translation>
    </message>
    <message>
        <source>✓ %L1 s</source>
        <translation>✓ %L1 s</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>No ejecutado</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>run by you</source>
        <translation>ejecutado por usted</translation>
    </message>
    <message>
        <source>edited by you</source>
        <translation>editado por usted</translation>
    </message>
    <message>
        <source>run automatically</source>
        <translation>ejecución automática</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n línea</numerusform>
            <numerusform>%1 · %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines: %1</source>
        <translation>Líneas modificadas: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The team is reviewing it…</source>
        <translation>El equipo lo está revisando…</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>✓ Applied</source>
        <translation>✓ Aplicado</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>No aplicado</translation>
    </message>
    <message>
        <source>Sent back to the model</source>
        <translation>Devuelto al modelo</translation>
    </message>
    <message>
        <source>written by Retort</source>
        <translation>escrito por Retort</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back what this run did to variables</source>
        <translation>Deshacer lo que esta ejecución cambió en las variables</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Abrir en el borrador</translation>
    </message>
    <message>
        <source>Change this code, and run it as your own</source>
        <translation>Modificar este código y ejecutarlo como propio</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Ejecutar de nuevo</translation>
    </message>
    <message>
        <source>%1, shown in the editor</source>
        <translation>%1, a la vista en el editor</translation>
    </message>
    <message>
        <source>… The rest is in the editor.</source>
        <translation>… El resto está en el editor.</translation>
    </message>
    <message>
        <source>Show all the code</source>
        <translation>Ver todo el código</translation>
    </message>
    <message>
        <source>Run all %1</source>
        <translation>Ejecutar los %1</translation>
    </message>
    <message>
        <source>In order, until one fails</source>
        <translation>En orden, hasta que uno falle</translation>
    </message>
    <message>
        <source>%1 approves</source>
        <translation>%1 lo aprueba</translation>
    </message>
    <message>
        <source>%1 asks for changes</source>
        <translation>%1 pide cambios</translation>
    </message>
    <message>
        <source>%1 gave no clear verdict</source>
        <translation>%1 no dio un veredicto claro</translation>
    </message>
    <message>
        <source>before your edit</source>
        <translation>antes de su edición</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Review in the editor</source>
        <translation>Revisar en el editor</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>Rechazar…</translation>
    </message>
    <message>
        <source>Runs without a sandbox</source>
        <translation>Se ejecuta sin sandbox</translation>
    </message>
    <message>
        <source>Allow in this chat</source>
        <translation>Permitir en este chat</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir siempre</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>No permitir</translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation>%1 lo ejecuta</translation>
    </message>
    <message>
        <source>%1 applies it</source>
        <translation>%1 lo aplica</translation>
    </message>
    <message>
        <source>Allow for this run</source>
        <translation>Permitir en esta ejecución</translation>
    </message>
    <message>
        <source>The code wants to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation>El código quiere conectarse a %1 y podría enviarle cualquier dato de este chat.</translation>
    </message>
    <message>
        <source>The code wants to install packages: %1. Anybody can publish a package, so check the names.</source>
        <translation>El código quiere instalar paquetes: %1. Cualquiera puede publicar un paquete, así que compruebe los nombres.</translation>
    </message>
    <message>
        <source>It asks to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation>Pide conectarse a %1, y podría enviar allí cualquier dato de este chat.</translation>
    </message>
    <message>
        <source>The code wants to call the tool %1 of %2, which runs outside the sandbox.</source>
        <translation>El código quiere llamar a la herramienta %1 de %2, que se ejecuta fuera del sandbox.</translation>
    </message>
    <message>
        <source>There is more. Show all arguments</source>
        <translation>Hay más. Ver todos los argumentos</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>Permitir una vez</translation>
    </message>
</context>
<context>
    <name>retort::CardQueries</name>
    <message>
        <source>The code wants to write to %1 (%2). Undo cannot take this back.</source>
        <translation>El código quiere escribir en %1 (%2). Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parámetros: %1</translation>
    </message>
    <message>
        <source>Allow this write</source>
        <translation>Permitir esta escritura</translation>
    </message>
    <message>
        <source>Review all of it…</source>
        <translation>Revisar todo…</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>No permitir</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>… y %L1 más</translation>
    </message>
    <message>
        <source>Show the query</source>
        <translation>Ver la consulta</translation>
    </message>
    <message>
        <source>Show the queries</source>
        <translation>Ver las consultas</translation>
    </message>
    <message>
        <source>Use %1 in this chat and run again</source>
        <translation>Usar %1 en este chat y ejecutar de nuevo</translation>
    </message>
    <message>
        <source>Lets this chat read %1</source>
        <translation>Permite que este chat lea %1</translation>
    </message>
    <message>
        <source>Keep as a variable…</source>
        <translation>Conservar como variable…</translation>
    </message>
</context>
<context>
    <name>retort::CardResult</name>
    <message>
        <source>Go to line %1</source>
        <translation>Ir a la línea %1</translation>
    </message>
    <message>
        <source>The interpreter was restarted. Only variables that were saved before this run come back. Files remain.</source>
        <translation>Se reinició el intérprete. Solo se recuperan las variables guardadas antes de esta ejecución. Los archivos se conservan.</translation>
    </message>
    <message numerus="yes">
        <source>Show %n tool call(s)</source>
        <translation>
            <numerusform>Ver %n llamada a herramienta</numerusform>
            <numerusform>Ver %n llamadas a herramientas</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow and run again</source>
        <translation>Permitir y repetir</translation>
    </message>
    <message>
        <source>Allows %1 in this chat</source>
        <translation>Permite %1 en este chat</translation>
    </message>
    <message>
        <source>Allow changes that cannot be undone, and run again</source>
        <translation>Permitir cambios irreversibles y ejecutar de nuevo</translation>
    </message>
    <message>
        <source>Lets code change %1</source>
        <translation>Permite que el código modifique %1</translation>
    </message>
    <message>
        <source>Install %1 and run again</source>
        <translation>Instalar %1 y repetir</translation>
    </message>
    <message>
        <source>Opens your package index for the install alone. Anybody can publish a package, so check the name.</source>
        <translation>Da acceso a su índice de paquetes solo para la instalación. Cualquiera puede publicar un paquete, así que revise el nombre.</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>Deshecho en parte</translation>
    </message>
    <message>
        <source>Take back what this run did to files and variables</source>
        <translation>Deshacer lo que esta ejecución cambió en los archivos y las variables</translation>
    </message>
    <message>
        <source>These changes were undone</source>
        <translation>Estos cambios se deshicieron</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 más</translation>
    </message>
</context>
<context>
    <name>retort::CatalogTree</name>
    <message>
        <source>view</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>about %L1 rows</source>
        <translation>unas %L1 filas</translation>
    </message>
    <message>
        <source>This table is gone.</source>
        <translation>Esta tabla ya no existe.</translation>
    </message>
    <message>
        <source>primary key</source>
        <translation>clave primaria</translation>
    </message>
    <message>
        <source>not null</source>
        <translation>no nulo</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>Tablas y columnas</translation>
    </message>
    <message>
        <source>may write</source>
        <translation>puede escribir</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>solo lectura</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>No se pudo leer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln tabla</numerusform>
            <numerusform>%Ln tablas</numerusform>
        </translation>
    </message>
    <message>
        <source>No tables that this user may see</source>
        <translation>No hay tablas que este usuario pueda ver</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>No se encontró nada</translation>
    </message>
    <message>
        <source>%L1 more, which a closer search finds</source>
        <translation>%L1 más; afine la búsqueda para verlas</translation>
    </message>
</context>
<context>
    <name>retort::CellNames</name>
    <message>
        <source>read %1</source>
        <translation>leer %1</translation>
    </message>
    <message>
        <source>join tables</source>
        <translation>unir tablas</translation>
    </message>
    <message>
        <source>group by %1</source>
        <translation>agrupar por %1</translation>
    </message>
    <message>
        <source>group the rows</source>
        <translation>agrupar las filas</translation>
    </message>
    <message>
        <source>describe the data</source>
        <translation>describir los datos</translation>
    </message>
    <message>
        <source>fit a model</source>
        <translation>ajustar un modelo</translation>
    </message>
    <message>
        <source>draw a chart</source>
        <translation>dibujar un gráfico</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>escribir %1</translation>
    </message>
    <message>
        <source>install %1</source>
        <translation>instalar %1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>Cargar %1</translation>
    </message>
</context>
<context>
    <name>retort::ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>No hay cambios.</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n línea sin cambios</numerusform>
            <numerusform>%n líneas sin cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the difference is too long to show.</source>
        <translation>El resto de las diferencias es demasiado largo para mostrarlo.</translation>
    </message>
</context>
<context>
    <name>retort::ChatCommands</name>
    <message>
        <source>Tell the model why, or what to do instead (optional):</source>
        <translation>Diga al modelo por qué, o qué hacer en su lugar (opcional):</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
</context>
<context>
    <name>retort::ChatFindBar</name>
    <message>
        <source>Find in this chat</source>
        <translation>Buscar en este chat</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 of the latest %L2</source>
        <translation>%L1 de los últimos %L2</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin resultados</translation>
    </message>
</context>
<context>
    <name>retort::ChatHeader</name>
    <message>
        <source>Never run</source>
        <translation>No ejecutar</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Show or hide the side panel</source>
        <translation>Mostrar u ocultar el panel lateral</translation>
    </message>
    <message>
        <source>Show or hide the list of chats</source>
        <translation>Mostrar u ocultar la lista de chats</translation>
    </message>
    <message>
        <source>Show or hide the side panel: code, output, files and variables (F4)</source>
        <translation>Mostrar u ocultar el panel lateral: código, salida, archivos y variables (F4)</translation>
    </message>
    <message>
        <source>Code and files</source>
        <translation>Código y archivos</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Nuevo chat</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>One assistant. Pick a team instead.</source>
        <translation>Un solo asistente. Puede elegir un equipo.</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>Sin sandbox</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) allowed</source>
        <translation>
            <numerusform>%n host permitido</numerusform>
            <numerusform>%n hosts permitidos</numerusform>
        </translation>
    </message>
    <message>
        <source>The team&apos;s file does not let it run code.</source>
        <translation>El archivo del equipo no le permite ejecutar código.</translation>
    </message>
    <message>
        <source>Run without asking</source>
        <translation>Ejecutar sin preguntar</translation>
    </message>
    <message>
        <source>Run without asking (sandbox only)</source>
        <translation>Ejecutar sin preguntar (solo en sandbox)</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Asistente</translation>
    </message>
    <message>
        <source>Code can read and change your files.</source>
        <translation>El código puede leer y modificar sus archivos.</translation>
    </message>
    <message>
        <source>Code sees a copy of this chat&apos;s folder.</source>
        <translation>El código ve una copia de la carpeta de este chat.</translation>
    </message>
    <message>
        <source>Code sees this chat&apos;s folder, the folders you granted, and the system&apos;s programs.</source>
        <translation>El código ve la carpeta de este chat, las carpetas que usted autorizó y los programas del sistema.</translation>
    </message>
    <message>
        <source>Not guaranteed here:</source>
        <translation>Aquí no se garantiza:</translation>
    </message>
    <message>
        <source>Network on</source>
        <translation>Con red</translation>
    </message>
    <message>
        <source>Network off</source>
        <translation>Sin red</translation>
    </message>
    <message>
        <source>You are asked before code reaches any other host.</source>
        <translation>Se le preguntará antes de que el código acceda a otro host.</translation>
    </message>
    <message>
        <source>When the model&apos;s code runs</source>
        <translation>Cuándo se ejecuta el código del modelo</translation>
    </message>
</context>
<context>
    <name>retort::ChatInstructions</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>There is a skill of that name already. Choose another.</source>
        <translation>Ya hay una habilidad con ese nombre. Elija otro.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 no es texto UTF-8. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>%1 is not used. %2</source>
        <translation>%1 no se usa. %2</translation>
    </message>
    <message>
        <source>The model is not given these instructions until you approve them, in the Chat menu or with “retort instructions”: %1.</source>
        <translation>El modelo no recibe estas instrucciones hasta que las apruebe, en el menú Chat o con «retort instructions»: %1.</translation>
    </message>
    <message>
        <source>This chat is in no project. Open a folder first.</source>
        <translation>Este chat no está en ningún proyecto. Abra primero una carpeta.</translation>
    </message>
</context>
<context>
    <name>retort::ChatList</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Nuevo chat</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>Buscar chats</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Chats</translation>
    </message>
    <message>
        <source>Chats take %1 of %2 on disk</source>
        <translation>Los chats ocupan %1 de %2 en disco</translation>
    </message>
    <message>
        <source>No chat matches</source>
        <translation>Ningún chat coincide</translation>
    </message>
    <message>
        <source>Start a chat in %1</source>
        <translation>Iniciar un chat en %1</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>Ver %L1 más</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijados</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anteriores</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>En espera de usted</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desfijar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
</context>
<context>
    <name>retort::ChatLoop</name>
    <message>
        <source>Not run. %1</source>
        <translation>No ejecutado. %1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation>Retort se cerró antes de terminar este turno.</translation>
    </message>
    <message>
        <source>The sandbox restarts, to hide a new or changed credential file.</source>
        <translation>El sandbox se reinicia para ocultar un archivo de credenciales nuevo o modificado.</translation>
    </message>
    <message>
        <source>Reading the names of tables…</source>
        <translation>Leyendo los nombres de las tablas…</translation>
    </message>
</context>
<context>
    <name>retort::ChatPage</name>
    <message>
        <source>This chat&apos;s saved variables come back with its next step.</source>
        <translation>Las variables guardadas de este chat se recuperan en su próximo paso.</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>Cargar ahora</translation>
    </message>
    <message>
        <source>The variables of this chat&apos;s earlier runs are gone.</source>
        <translation>Se perdieron las variables de las ejecuciones anteriores de este chat.</translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation>Reconstruir variables…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>retort::ChatPages</name>
    <message>
        <source>Where is this chat&apos;s folder?</source>
        <translation>¿Dónde está la carpeta de este chat?</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Elegir la carpeta…</translation>
    </message>
    <message>
        <source>This chat is not in the project. %1</source>
        <translation>Este chat no está en el proyecto. %1</translation>
    </message>
    <message>
        <source>Retort did not close properly last time. This is the chat that was open. Anything that was under way was stopped, and was not run again.</source>
        <translation>Retort no se cerró correctamente la última vez. Este es el chat que estaba abierto. Lo que estaba en curso se detuvo y no se volvió a ejecutar.</translation>
    </message>
    <message>
        <source>Retort did not close properly last time.</source>
        <translation>Retort no se cerró correctamente la última vez.</translation>
    </message>
    <message>
        <source>Open a folder as a project</source>
        <translation>Abrir una carpeta como proyecto</translation>
    </message>
    <message>
        <source>Cannot write the sample data to %1: %2</source>
        <translation>No se pueden escribir los datos de ejemplo en %1: %2</translation>
    </message>
    <message>
        <source>The chat&apos;s name:</source>
        <translation>Nombre del chat:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Its messages and its files go for good.</source>
        <translation>Sus mensajes y sus archivos se eliminan para siempre.</translation>
    </message>
    <message>
        <source>Its messages go for good. The folder %1 stays.</source>
        <translation>Sus mensajes se eliminan para siempre. La carpeta %1 se conserva.</translation>
    </message>
    <message>
        <source>Your unsaved changes to %1 are lost.</source>
        <translation>Se perderán sus cambios sin guardar en %1.</translation>
    </message>
    <message>
        <source>It takes %1 on disk.</source>
        <translation>Ocupa %1 en disco.</translation>
    </message>
    <message>
        <source>The cloud sandbox %1 is shut down, unless another chat uses it.</source>
        <translation>El sandbox en la nube %1 se apagará, salvo que otro chat lo use.</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>retort::ChatSandbox</name>
    <message>
        <source>%1 is not a folder, so it cannot be shared with the sandbox.</source>
        <translation>%1 no es una carpeta, así que no se puede compartir con el sandbox.</translation>
    </message>
    <message>
        <source>%1 is in the workspace or behind a link. Grant the folder itself.</source>
        <translation>%1 está en el espacio de trabajo o tras un enlace. Autorice la propia carpeta.</translation>
    </message>
</context>
<context>
    <name>retort::ChatSession</name>
    <message>
        <source>%1 What was saved of them comes back before the next run.</source>
        <translation>%1 Las variables guardadas se recuperan antes de la próxima ejecución.</translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation>Espere a que termine el paso actual o deténgalo.</translation>
    </message>
    <message>
        <source>The model is not shown %1, as it takes pictures of up to 3.5 MB and 8,000 pixels on a side. Code can still read the file, and show a smaller copy.</source>
        <translation>No se muestra %1 al modelo, ya que admite imágenes de hasta 3,5 MB y 8000 píxeles por lado. El código aún puede leer el archivo y mostrar una copia más pequeña.</translation>
    </message>
    <message>
        <source>A cell may have %L1 characters. Put long data in a file.</source>
        <translation>Una celda puede tener %L1 caracteres. Ponga los datos largos en un archivo.</translation>
    </message>
    <message>
        <source>The sandbox was restarted, so all variables are gone. Files remain.</source>
        <translation>El sandbox se reinició, así que se perdieron todas las variables. Los archivos se conservan.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabla</translation>
    </message>
</context>
<context>
    <name>retort::ChatStore</name>
    <message>
        <source>There is no chat %1. “retort chats list” shows those that are stored.</source>
        <translation>No existe el chat %1. «retort chats list» muestra los guardados.</translation>
    </message>
    <message>
        <source>A part of this chat is damaged and cannot be shown.</source>
        <translation>Una parte de este chat está dañada y no se puede mostrar.</translation>
    </message>
</context>
<context>
    <name>retort::ChosenFolder</name>
    <message>
        <source>The folder %1 has been replaced by another.</source>
        <translation>La carpeta %1 se ha reemplazado por otra.</translation>
    </message>
    <message>
        <source>The folder %1 has been renamed, moved or removed.</source>
        <translation>La carpeta %1 se ha renombrado, movido o eliminado.</translation>
    </message>
    <message>
        <source>No code runs until you choose the folder for this chat.</source>
        <translation>No se ejecutará código hasta que elija la carpeta de este chat.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::CloudSandboxes</name>
    <message>
        <source>Cloud sandboxes</source>
        <translation>Sandboxes en la nube</translation>
    </message>
    <message>
        <source>None listed</source>
        <translation>Lista vacía</translation>
    </message>
    <message>
        <source>Its programs end, and files that are only there are lost.</source>
        <translation>Sus programas finalizan y se pierden los archivos que solo estén allí.</translation>
    </message>
    <message>
        <source>List sandboxes</source>
        <translation>Listar sandboxes</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>Usar en este chat</translation>
    </message>
    <message>
        <source>Shut down…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>Shut down the sandbox %1?</source>
        <translation>¿Apagar el sandbox %1?</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>With E2B as its sandbox, the open chat uses %1 from its next run.</source>
        <translation>Con E2B como sandbox, el chat abierto usará %1 desde su próxima ejecución.</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>this chat</source>
        <translation>este chat</translation>
    </message>
    <message>
        <source>may have internet</source>
        <translation>puede tener internet</translation>
    </message>
</context>
<context>
    <name>retort::CodeCheck</name>
    <message>
        <source>Not run: code longer than %1 KiB cannot be checked. Put its data in a file.</source>
        <translation>No ejecutado: no se puede comprobar código de más de %1 KiB. Ponga sus datos en un archivo.</translation>
    </message>
    <message>
        <source>Not run: checking it against the allow-list took too long.</source>
        <translation>No ejecutado: la comprobación con la lista de permitidos tardó demasiado.</translation>
    </message>
    <message>
        <source>Not run: the sandbox ended before the code was checked.</source>
        <translation>No ejecutado: el sandbox se cerró antes de comprobar el código.</translation>
    </message>
    <message>
        <source>Importing %1 is not allowed.</source>
        <translation>No se permite importar %1.</translation>
    </message>
    <message>
        <source>The built-in %1 is not allowed.</source>
        <translation>No se permite el built-in %1.</translation>
    </message>
    <message>
        <source>The attribute %1 is not allowed.</source>
        <translation>No se permite el atributo %1.</translation>
    </message>
    <message>
        <source>The syntax “%1” is not allowed.</source>
        <translation>No se permite la sintaxis «%1».</translation>
    </message>
    <message>
        <source>The notebook command “%1” is not allowed.</source>
        <translation>No se permite el comando de cuaderno «%1».</translation>
    </message>
    <message>
        <source>Only parts of %1 are allowed, so it cannot be used as a value.</source>
        <translation>Solo se permiten partes de %1, así que no se puede usar como valor.</translation>
    </message>
    <message>
        <source>This is not valid Python: %1.</source>
        <translation>Esto no es Python válido: %1.</translation>
    </message>
    <message>
        <source>Using %1 is not allowed.</source>
        <translation>No se permite usar %1.</translation>
    </message>
    <message>
        <source>Not run: the code could not be checked against the allow-list. Make it shorter or less deeply nested.</source>
        <translation>No ejecutado: no se pudo comprobar el código con la lista de permitidos. Acórtelo o reduzca su anidamiento.</translation>
    </message>
    <message>
        <source>Blocked by the allow-list. None of the code ran.</source>
        <translation>Bloqueado por la lista de permitidos. No se ejecutó nada del código.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Findings left out: %1.</source>
        <translation>Hallazgos omitidos: %1.</translation>
    </message>
</context>
<context>
    <name>retort::CodeEditor</name>
    <message>
        <source>Not pasted: a cell may have %L1 characters. Put long data in a file.</source>
        <translation>No se pegó: una celda puede tener hasta %L1 caracteres. Ponga los datos largos en un archivo.</translation>
    </message>
</context>
<context>
    <name>retort::CodePopups</name>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>retort::CodeReuse</name>
    <message>
        <source>The query runs again, and its result becomes a data frame in Python. Its name:</source>
        <translation>La consulta se ejecuta de nuevo, y su resultado pasa a ser un DataFrame de Python. Su nombre:</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>retort::CodeRunner</name>
    <message>
        <source>Only Python can be checked against the allow-list, so only Python runs while it is on.</source>
        <translation>Solo Python se puede comprobar con la lista de permitidos, así que solo se ejecuta Python mientras esté activa.</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>No ejecutado. %1</translation>
    </message>
    <message>
        <source>Not run: the sandbox had just ended.</source>
        <translation>No ejecutado: el sandbox acababa de cerrarse.</translation>
    </message>
    <message>
        <source>Not run: the disk has no room for a version of %1, so a change could not be undone. The user must free some space, or allow such changes.</source>
        <translation>No se ejecutó: no hay espacio en el disco para una versión de %1, así que no se podría deshacer un cambio. El usuario debe liberar espacio o permitir esos cambios.</translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation>No ejecutado: se detuvo antes de empezar.</translation>
    </message>
</context>
<context>
    <name>retort::ColumnSummary</name>
    <message>
        <source>no summary</source>
        <translation>sin resumen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>media %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>suma %1</translation>
    </message>
    <message>
        <source>about %L1 distinct</source>
        <translation>unos %L1 distintos</translation>
    </message>
    <message>
        <source>%L1 distinct</source>
        <translation>distintos: %L1</translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation>vacíos: %L1</translation>
    </message>
</context>
<context>
    <name>retort::CommandLine</name>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>«%1» no es un comando ni un archivo.</translation>
    </message>
    <message>
        <source>--%1 does not go with this command. It is for: %2.</source>
        <translation>--%1 no se admite con este comando. Es para: %2.</translation>
    </message>
    <message>
        <source>--validate does not go with --no-validate.</source>
        <translation>--validate no es compatible con --no-validate.</translation>
    </message>
    <message>
        <source>--read-only takes a folder, and %1 is none.</source>
        <translation>--read-only requiere una carpeta, y %1 no lo es.</translation>
    </message>
    <message>
        <source>--allow-file takes a file, and %1 is none.</source>
        <translation>--allow-file requiere un archivo, y %1 no lo es.</translation>
    </message>
    <message>
        <source>--effort is for model servers. The built-in model has no levels of effort.</source>
        <translation>--effort es para servidores de modelos. El modelo integrado no tiene niveles de esfuerzo.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 requiere un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 requiere uno de %2, no «%3».</translation>
    </message>
    <message>
        <source>See retort --help.</source>
        <translation>Consulte retort --help.</translation>
    </message>
    <message>
        <source>There are no profiles yet. Save one in the window&apos;s settings.</source>
        <translation>Aún no hay perfiles. Guarde uno en los ajustes de la ventana.</translation>
    </message>
    <message>
        <source>There is no profile “%1”. The profiles are: %2.</source>
        <translation>No existe el perfil «%1». Los perfiles son: %2.</translation>
    </message>
    <message>
        <source>--connect names “%1” twice.</source>
        <translation>--connect nombra «%1» dos veces.</translation>
    </message>
    <message>
        <source>--allow-write takes the name of a database that --connect gives.</source>
        <translation>--allow-write requiere el nombre de una base de datos indicada con --connect.</translation>
    </message>
    <message>
        <source>The zip will hold these files of the chat:</source>
        <translation>El zip contendrá estos archivos del chat:</translation>
    </message>
    <message>
        <source>The report&apos;s title (default: the chat&apos;s)</source>
        <translation>El título del informe (por defecto: el del chat)</translation>
    </message>
    <message>
        <source>End the report with its sources and its code</source>
        <translation>Terminar el informe con sus fuentes y su código</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or give --overwrite.</source>
        <translation>%1 ya existe. Elija otro nombre o indique --overwrite.</translation>
    </message>
    <message>
        <source>--title and --appendix are for a report: docx, pdf or html-report.</source>
        <translation>--title y --appendix son para un informe: docx, pdf o html-report.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que se escribirá</translation>
    </message>
    <message>
        <source>Replace that file if it exists</source>
        <translation>Reemplazar ese archivo si existe</translation>
    </message>
    <message>
        <source>The chat as ipynb, md, html, py or zip, or its report as docx, pdf or html-report (default: the ending of --out)</source>
        <translation>El chat como ipynb, md, html, py o zip, o su informe como docx, pdf o html-report (por defecto: la extensión de --out)</translation>
    </message>
    <message>
        <source>Write a chat, or its report, to a file</source>
        <translation>Escribir un chat, o su informe, en un archivo</translation>
    </message>
    <message>
        <source>A zip&apos;s script is first run in a sandbox, to which the other options apply.</source>
        <translation>El script de un zip se ejecuta antes en un sandbox, al que se aplican las demás opciones.</translation>
    </message>
    <message>
        <source>List the stored chats</source>
        <translation>Listar los chats guardados</translation>
    </message>
    <message>
        <source>Rescue what can be read of a damaged history</source>
        <translation>Rescatar lo que se pueda leer de un historial dañado</translation>
    </message>
    <message>
        <source>Report what works here, and how to mend the rest</source>
        <translation>Informar de qué funciona aquí y de cómo arreglar el resto</translation>
    </message>
    <message>
        <source>It runs a test cell in each kind of sandbox, or only in --sandbox.</source>
        <translation>Ejecuta una celda de prueba en cada tipo de sandbox, o solo en --sandbox.</translation>
    </message>
    <message>
        <source>Run each file as a cell, with no model</source>
        <translation>Ejecutar cada archivo como una celda, sin modelo</translation>
    </message>
    <message>
        <source>A file&apos;s ending tells its language: %1.</source>
        <translation>La extensión de un archivo indica su lenguaje: %1.</translation>
    </message>
    <message>
        <source>Of a notebook, each code cell is run in turn.</source>
        <translation>En un cuaderno, las celdas de código se ejecutan una tras otra.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>List the commands, or show the options of one</source>
        <translation>Listar los comandos o mostrar las opciones de uno</translation>
    </message>
    <message>
        <source>Print the man page (man), or the completions for bash, zsh or fish</source>
        <translation>Imprimir la página de manual (man) o el autocompletado para bash, zsh o fish</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>The window takes the options of “retort run” too, except --yes and --json.</source>
        <translation>La ventana también admite las opciones de «retort run», salvo --yes y --json.</translation>
    </message>
    <message>
        <source>Describe a data file as the model will be told of it</source>
        <translation>Describir un archivo de datos tal como se le presentará al modelo</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, a database&apos;s table or an archive&apos;s file</source>
        <translation>Una hoja de un libro, una tabla de una base de datos o un archivo de un comprimido</translation>
    </message>
    <message>
        <source>From 1, where a sheet holds several</source>
        <translation>Desde 1, si una hoja contiene varias</translation>
    </message>
    <message>
        <source>Whether to read what looks like several tables as several</source>
        <translation>Si se lee como varias tablas lo que parece serlo</translation>
    </message>
    <message>
        <source>From 1; 0 for none</source>
        <translation>Desde 1; 0 para ninguna</translation>
    </message>
    <message>
        <source>Keep totals, notes, units or headers as rows; repeatable</source>
        <translation>Conservar totals, notes, units o headers como filas; repetible</translation>
    </message>
    <message>
        <source>Leave out such rows also without proof; repeatable</source>
        <translation>Omitir esas filas incluso sin pruebas; repetible</translation>
    </message>
    <message>
        <source>text, integer, number, boolean, date or datetime; repeatable</source>
        <translation>text, integer, number, boolean, date o datetime; repetible</translation>
    </message>
    <message>
        <source>For dates that could be either</source>
        <translation>Para fechas ambiguas</translation>
    </message>
    <message>
        <source>For years of two digits</source>
        <translation>Para años de dos cifras</translation>
    </message>
    <message>
        <source>For times with different offsets</source>
        <translation>Para horas con distintos desfases</translation>
    </message>
    <message>
        <source>Whether a spreadsheet swapped day and month</source>
        <translation>Si una hoja de cálculo intercambió día y mes</translation>
    </message>
    <message>
        <source>A point or a comma</source>
        <translation>Un punto o una coma</translation>
    </message>
    <message>
        <source>Such as cp1252</source>
        <translation>Por ejemplo, cp1252</translation>
    </message>
    <message>
        <source>--decimal takes a point or a comma.</source>
        <translation>--decimal requiere un punto o una coma.</translation>
    </message>
    <message>
        <source>--table takes a number from 1. For a table with a name, give --sheet.</source>
        <translation>--table requiere un número desde 1. Para una tabla con nombre, indique --sheet.</translation>
    </message>
    <message>
        <source>--header-row takes a row number from 1 to %1, or 0 for none.</source>
        <translation>--header-row requiere un número de fila de 1 a %1, o 0 si no hay.</translation>
    </message>
    <message>
        <source>Give either --keep %1 or --drop %1.</source>
        <translation>Indique --keep %1 o --drop %1, no ambos.</translation>
    </message>
    <message>
        <source>--type takes COLUMN=TYPE, with one of these types: %1.</source>
        <translation>--type requiere COLUMNA=TIPO, con uno de estos tipos: %1.</translation>
    </message>
    <message>
        <source>Run on this file in place of an input, as a new chat; repeatable</source>
        <translation>Ejecutar con este archivo en lugar de una entrada, como chat nuevo; repetible</translation>
    </message>
    <message>
        <source>Run as a new chat that asks its databases afresh, as --attach does too</source>
        <translation>Ejecutar como un chat nuevo que vuelve a consultar sus bases de datos, como también hace --attach</translation>
    </message>
    <message>
        <source>Run on new data even if its columns do not fit</source>
        <translation>Ejecutar con datos nuevos aunque sus columnas no encajen</translation>
    </message>
    <message>
        <source>On new data, have the model write the answers anew</source>
        <translation>Con datos nuevos, hacer que el modelo reescriba las respuestas</translation>
    </message>
    <message>
        <source>As --answer, and then write the report: .docx, .pdf or .html</source>
        <translation>Como --answer, y después escribir el informe: .docx, .pdf o .html</translation>
    </message>
    <message>
        <source>Write that report with no model, and so with no answers</source>
        <translation>Escribir ese informe sin modelo y, por tanto, sin respuestas</translation>
    </message>
    <message>
        <source>Run the chat&apos;s code again, and compare; with --attach, on new data</source>
        <translation>Ejecutar de nuevo el código del chat y comparar; con --attach, sobre datos nuevos</translation>
    </message>
    <message>
        <source>Run the agent in the terminal</source>
        <translation>Ejecutar el agente en la terminal</translation>
    </message>
    <message>
        <source>Run a team file</source>
        <translation>Ejecutar un archivo de equipo</translation>
    </message>
    <message>
        <source>It asks before each run. With no terminal and no --yes, nothing runs.</source>
        <translation>Pregunta antes de cada ejecución. Sin terminal y sin --yes, no se ejecuta nada.</translation>
    </message>
    <message>
        <source>Default: PORT, else 8088</source>
        <translation>Por defecto: PORT o, si no, 8088</translation>
    </message>
    <message>
        <source>Default: 127.0.0.1</source>
        <translation>Por defecto: 127.0.0.1</translation>
    </message>
    <message>
        <source>Ask for no token, where the platform authenticates</source>
        <translation>No pedir token, cuando la plataforma autentica</translation>
    </message>
    <message>
        <source>At a time (default: 24)</source>
        <translation>A la vez (por defecto: 24)</translation>
    </message>
    <message>
        <source>Until an unused sandbox ends (default: 600)</source>
        <translation>Hasta que termina un sandbox sin uso (por defecto: 600)</translation>
    </message>
    <message>
        <source>Serve the agent over the Responses API</source>
        <translation>Servir el agente mediante la API Responses</translation>
    </message>
    <message>
        <source>It runs code only with --yes, and then without review.</source>
        <translation>Solo ejecuta código con --yes, y entonces sin revisión.</translation>
    </message>
    <message>
        <source>Download the local model without asking</source>
        <translation>Descargar el modelo local sin preguntar</translation>
    </message>
    <message>
        <source>Leave out the renderer of interactive charts</source>
        <translation>Omitir el renderizador de gráficos interactivos</translation>
    </message>
    <message>
        <source>Leave out the writer of PDF reports</source>
        <translation>Omitir el generador de informes PDF</translation>
    </message>
    <message>
        <source>Leave out the viewer of Word, PowerPoint and Excel files</source>
        <translation>Omitir el visor de archivos de Word, PowerPoint y Excel</translation>
    </message>
    <message>
        <source>Leave out the drivers for database servers</source>
        <translation>Omitir los controladores para servidores de bases de datos</translation>
    </message>
    <message>
        <source>Install only Python and those drivers</source>
        <translation>Instalar solo Python y esos controladores</translation>
    </message>
    <message>
        <source>The local model to get: a GGUF file or a hub name</source>
        <translation>El modelo local que se obtendrá: un archivo GGUF o un nombre del hub</translation>
    </message>
    <message>
        <source>Install Python, the PDF writer, the chart renderer and the local model</source>
        <translation>Instalar Python, el generador de PDF, el renderizador de gráficos y el modelo local</translation>
    </message>
    <message>
        <source>The chat</source>
        <translation>El chat</translation>
    </message>
    <message>
        <source>Copy a file into the workspace; repeatable</source>
        <translation>Copiar un archivo al espacio de trabajo; repetible</translation>
    </message>
    <message>
        <source>The workspace (default: one for each chat)</source>
        <translation>El espacio de trabajo (por defecto: uno por chat)</translation>
    </message>
    <message>
        <source>Continue a stored chat</source>
        <translation>Continuar un chat guardado</translation>
    </message>
    <message>
        <source>With --chat: let the cells behind unsaved variables run again, even if they could have effects</source>
        <translation>Con --chat: volver a ejecutar las celdas que crearon variables no guardadas, aunque puedan tener efectos secundarios</translation>
    </message>
    <message>
        <source>Attach to this cloud sandbox</source>
        <translation>Conectarse a este sandbox en la nube</translation>
    </message>
    <message>
        <source>Approve every run</source>
        <translation>Aprobar todas las ejecuciones</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Print one JSON event on each line</source>
        <translation>Imprimir un evento JSON por línea</translation>
    </message>
    <message>
        <source>The sandbox</source>
        <translation>El sandbox</translation>
    </message>
    <message>
        <source>local, docker (or Podman), e2b, or host, which is unconfined</source>
        <translation>local, docker (o Podman), e2b o host, que no está aislado</translation>
    </message>
    <message>
        <source>The container&apos;s image, or E2B&apos;s template</source>
        <translation>La imagen del contenedor o la plantilla de E2B</translation>
    </message>
    <message>
        <source>Copy the workspace into a container instead of mounting it</source>
        <translation>Copiar el espacio de trabajo al contenedor en vez de montarlo</translation>
    </message>
    <message>
        <source>The interpreter or virtual environment, for local and host</source>
        <translation>El intérprete o entorno virtual, para local y host</translation>
    </message>
    <message>
        <source>For each run (default: 120)</source>
        <translation>Por ejecución (por defecto: 120)</translation>
    </message>
    <message>
        <source>For the sandbox (default: half of this computer&apos;s)</source>
        <translation>Para el sandbox (por defecto: la mitad de la memoria de esta máquina)</translation>
    </message>
    <message>
        <source>What code may do</source>
        <translation>Lo que puede hacer el código</translation>
    </message>
    <message>
        <source>Let code reach it; repeatable</source>
        <translation>Permitir que el código acceda a él; repetible</translation>
    </message>
    <message>
        <source>Let code read this folder; repeatable</source>
        <translation>Permitir que el código lea esta carpeta; repetible</translation>
    </message>
    <message>
        <source>Let code read this credential file; repeatable</source>
        <translation>Permitir que el código lea este archivo de credenciales; repetible</translation>
    </message>
    <message>
        <source>Let code call the tools of these MCP servers</source>
        <translation>Permitir que el código llame a las herramientas de estos servidores MCP</translation>
    </message>
    <message>
        <source>Let code query this database, or one from the settings; repeatable</source>
        <translation>Permitir que el código consulte esta base de datos, o una de los ajustes; repetible</translation>
    </message>
    <message>
        <source>Ask about statements that write to it, instead of refusing them; repeatable</source>
        <translation>Preguntar por las sentencias que escriben en ella, en vez de rechazarlas; repetible</translation>
    </message>
    <message>
        <source>Let code change files for whose versions the disk has no room</source>
        <translation>Permitir que el código modifique archivos cuyas versiones no caben en el disco</translation>
    </message>
    <message>
        <source>Check Python against the allow-list first (the default for host)</source>
        <translation>Comprobar antes Python con la lista de permitidos (por defecto en host)</translation>
    </message>
    <message>
        <source>Do not check Python against the allow-list, even for host</source>
        <translation>No comprobar Python con la lista de permitidos, ni siquiera en host</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>El modelo</translation>
    </message>
    <message>
        <source>A model profile from the settings</source>
        <translation>Un perfil de modelo de los ajustes</translation>
    </message>
    <message>
        <source>openai (any Chat Completions server), responses, anthropic, azure or local</source>
        <translation>openai (cualquier servidor de Chat Completions), responses, anthropic, azure o local</translation>
    </message>
    <message>
        <source>The model server</source>
        <translation>El servidor de modelos</translation>
    </message>
    <message>
        <source>The model; for local, a GGUF file or a hub name</source>
        <translation>El modelo; para local, un archivo GGUF o un nombre del hub</translation>
    </message>
    <message>
        <source>Of reasoning: default, none, minimal, low, medium, high, xhigh or max</source>
        <translation>De razonamiento: default, none, minimal, low, medium, high, xhigh o max</translation>
    </message>
    <message>
        <source>For an Anthropic key that reaches several workspaces</source>
        <translation>Para una clave de Anthropic con acceso a varios espacios de trabajo</translation>
    </message>
    <message>
        <source>How the model proposes code</source>
        <translation>Cómo propone código el modelo</translation>
    </message>
    <message>
        <source>Model requests for each message (default: 25)</source>
        <translation>Solicitudes al modelo por mensaje (por defecto: 25)</translation>
    </message>
    <message>
        <source>The context window to fit into</source>
        <translation>La ventana de contexto a la que ajustarse</translation>
    </message>
    <message>
        <source>Send only the last N messages instead of a summary</source>
        <translation>Enviar solo los últimos N mensajes en vez de un resumen</translation>
    </message>
    <message>
        <source>Stop when the chat has used so many</source>
        <translation>Detenerse cuando el chat haya usado esa cantidad</translation>
    </message>
    <message>
        <source>Tell the model only names and types of data, and output only if you agree</source>
        <translation>Enviar al modelo solo los nombres y tipos de los datos, y la salida solo si usted acepta</translation>
    </message>
    <message>
        <source>A team, such as coder-reviewer or planner-coder-reviewer</source>
        <translation>Un equipo, como coder-reviewer o planner-coder-reviewer</translation>
    </message>
    <message>
        <source>Read the team file as AutoGen&apos;s, whatever it says</source>
        <translation>Leer el archivo de equipo como de AutoGen, diga lo que diga</translation>
    </message>
    <message>
        <source>Every command</source>
        <translation>Todos los comandos</translation>
    </message>
    <message>
        <source>Read keys and other variables for models, E2B and serve from it</source>
        <translation>Leer de él claves y otras variables para modelos, E2B y serve</translation>
    </message>
    <message>
        <source>Show the command&apos;s options</source>
        <translation>Mostrar las opciones del comando</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Imprimir la versión</translation>
    </message>
    <message>
        <source>Allow the hosts that the chat reached before</source>
        <translation>Permitir los hosts a los que el chat accedió antes</translation>
    </message>
    <message>
        <source>Take back the undo</source>
        <translation>Rehacer lo deshecho</translation>
    </message>
    <message>
        <source>Undo what can be undone, if not all can</source>
        <translation>Deshacer lo que se pueda, si no se puede todo</translation>
    </message>
    <message>
        <source>Also undo changes that may have been yours, made while the code ran</source>
        <translation>Deshacer también los cambios que pudo hacer usted mientras se ejecutaba el código</translation>
    </message>
    <message>
        <source>Take back the chat&apos;s last run that changed files or variables</source>
        <translation>Deshacer la última ejecución del chat que cambió archivos o variables</translation>
    </message>
    <message>
        <source>Open the window, with the files attached to a new chat</source>
        <translation>Abrir la ventana, con los archivos adjuntos a un chat nuevo</translation>
    </message>
    <message>
        <source>Chat %1 is deleted.</source>
        <translation>Se eliminó el chat %1.</translation>
    </message>
    <message>
        <source>Delete a chat and its files</source>
        <translation>Eliminar un chat y sus archivos</translation>
    </message>
    <message>
        <source>A folder of yours that it worked in stays as it is.</source>
        <translation>Si trabajó en una carpeta de usted, esta queda como está.</translation>
    </message>
    <message>
        <source>Also print the long parts that a request repeats</source>
        <translation>Imprimir también las partes largas que repite una solicitud</translation>
    </message>
    <message>
        <source>Show what the chat has sent to models, hosts, tools and databases</source>
        <translation>Mostrar lo que el chat ha enviado a modelos, hosts, herramientas y bases de datos</translation>
    </message>
    <message>
        <source>Give the model the file with this hash; repeatable</source>
        <translation>Dar al modelo el archivo con este hash; repetible</translation>
    </message>
    <message>
        <source>Do not give the model that file; repeatable</source>
        <translation>No dar ese archivo al modelo; repetible</translation>
    </message>
    <message>
        <source>Review a project&apos;s AGENTS.md and skills</source>
        <translation>Revisar el AGENTS.md y las habilidades de un proyecto</translation>
    </message>
    <message>
        <source>It shows each file that is new or has changed, and asks whether the model may be given it. --yes of other commands approves none.</source>
        <translation>Muestra cada archivo nuevo o modificado, y pregunta si se le puede dar al modelo. El --yes de otros comandos no aprueba ninguno.</translation>
    </message>
</context>
<context>
    <name>retort::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>Paleta de comandos</translation>
    </message>
    <message>
        <source>Type a command, or words from a chat</source>
        <translation>Escriba un comando o palabras de un chat</translation>
    </message>
    <message>
        <source>Command or chat</source>
        <translation>Comando o chat</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation>Ir al chat</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Sin coincidencias</translation>
    </message>
</context>
<context>
    <name>retort::Composer</name>
    <message>
        <source>Choose a model</source>
        <translation>Elegir modelo</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>Modelo local</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Detener (Esc)</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>Adjuntar archivos</translation>
    </message>
    <message>
        <source>Attach a folder</source>
        <translation>Adjuntar una carpeta</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Poner en cola</translation>
    </message>
    <message>
        <source>Enter queues your next message. Esc stops.</source>
        <translation>Intro pone en cola su próximo mensaje. Esc detiene.</translation>
    </message>
    <message>
        <source>Ask about your data, drop files here, or name one with @</source>
        <translation>Pregunte por sus datos, suelte archivos aquí o nombre uno con @</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Adjuntar</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Attach a folder with the files in it</source>
        <translation>Adjuntar una carpeta con sus archivos</translation>
    </message>
    <message>
        <source>Change this chat&apos;s model</source>
        <translation>Cambiar el modelo de este chat</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionCheck</name>
    <message>
        <source>Opened as %1. Retort never writes to the file.</source>
        <translation>Se abrió como %1. Retort nunca escribe en el archivo.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Conectado a %1.</translation>
    </message>
    <message>
        <source>The connection is not encrypted.</source>
        <translation>La conexión no está cifrada.</translation>
    </message>
    <message>
        <source>The connection is encrypted, but the certificate was not checked.</source>
        <translation>La conexión está cifrada, pero no se comprobó el certificado.</translation>
    </message>
    <message>
        <source>The connection is encrypted.</source>
        <translation>La conexión está cifrada.</translation>
    </message>
    <message>
        <source>The server does not tell whether this user could change data.</source>
        <translation>El servidor no indica si este usuario podría modificar datos.</translation>
    </message>
    <message>
        <source>This user could change data. Retort only reads unless you allow writing, but a user who may only read is safer.</source>
        <translation>Este usuario podría modificar datos. Retort solo lee, salvo que usted permita escribir, pero es más seguro un usuario que solo pueda leer.</translation>
    </message>
    <message>
        <source>This user can only read.</source>
        <translation>Este usuario solo puede leer.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionDialog</name>
    <message>
        <source>Add a database</source>
        <translation>Añadir una base de datos</translation>
    </message>
    <message>
        <source>Edit a database</source>
        <translation>Editar una base de datos</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stored. Leave this empty to keep it</source>
        <translation>Guardada. Deje esto vacío para conservarla</translation>
    </message>
    <message>
        <source>Kept in this computer&apos;s keychain</source>
        <translation>Se guarda en el llavero de esta máquina</translation>
    </message>
    <message>
        <source>Others on the network can read the password and the data.</source>
        <translation>Otras personas en la red pueden leer la contraseña y los datos.</translation>
    </message>
    <message>
        <source>Someone who poses as the server can get the password and the data.</source>
        <translation>Quien se haga pasar por el servidor puede obtener la contraseña y los datos.</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionForm</name>
    <message>
        <source>Verified TLS, unless the server is on this computer</source>
        <translation>TLS verificado, salvo si el servidor está en esta máquina</translation>
    </message>
    <message>
        <source>Verified TLS, always</source>
        <translation>TLS verificado, siempre</translation>
    </message>
    <message>
        <source>TLS without checking the certificate</source>
        <translation>TLS sin comprobar el certificado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Paste one to fill in the rest, such as postgresql://ann@db.example.com/shop</source>
        <translation>Pegue una para rellenar el resto, como postgresql://ann@db.example.com/shop</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Only if this computer does not trust the server&apos;s yet</source>
        <translation>Solo si esta máquina aún no confía en el del servidor</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuario</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>Cifrado</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>Certificado de CA</translation>
    </message>
    <message>
        <source>Choose a certificate</source>
        <translation>Elegir un certificado</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Choose a database file</source>
        <translation>Elegir un archivo de base de datos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose a file for the connection</source>
        <translation>Elegir un archivo para la conexión</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un puerto es un número del 1 al 65535.</translation>
    </message>
</context>
<context>
    <name>retort::Connector</name>
    <message>
        <source>It did not answer in time</source>
        <translation>No respondió a tiempo</translation>
    </message>
    <message>
        <source>The name leads to %1, which is not a public address. Use and allow that address instead.</source>
        <translation>El nombre lleva a %1, que no es una dirección pública. Use y permita esa dirección en su lugar.</translation>
    </message>
    <message>
        <source>The name was not found. Check its spelling and the connection.</source>
        <translation>No se encontró el nombre. Compruebe cómo está escrito y la conexión.</translation>
    </message>
    <message>
        <source>%1. Check the address and that the server is up.</source>
        <translation>%1. Compruebe la dirección y que el servidor esté activo.</translation>
    </message>
    <message>
        <source>%1. Check the system&apos;s proxy, %2.</source>
        <translation>%1. Compruebe el proxy del sistema, %2.</translation>
    </message>
</context>
<context>
    <name>retort::ConnectorQueue</name>
    <message>
        <source>The server did not confirm that, and may still be running it.</source>
        <translation>El servidor no lo confirmó, y puede que aún la esté ejecutando.</translation>
    </message>
    <message>
        <source>It may have changed data all the same: check before you run it again.</source>
        <translation>Aun así puede haber modificado datos: compruébelo antes de volver a ejecutarla.</translation>
    </message>
</context>
<context>
    <name>retort::ConnectorSandbox</name>
    <message>
        <source>Database connections do not work on Windows, which has no built-in sandbox to keep their passwords from code. Attach a SQLite or DuckDB file, or a table that you exported as CSV or Parquet, and query it with SQL. To reach a server, use Retort on Linux or macOS.</source>
        <translation>Las conexiones a bases de datos no funcionan en Windows, que no tiene un sandbox integrado que oculte sus contraseñas al código. Adjunte un archivo SQLite o DuckDB, o una tabla exportada como CSV o Parquet, y consúltelo con SQL. Para llegar a un servidor, use Retort en Linux o macOS.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>Its path has a link, which Retort does not follow. Name the file itself.</source>
        <translation>Su ruta tiene un enlace, que Retort no sigue. Indique el propio archivo.</translation>
    </message>
</context>
<context>
    <name>retort::ConsoleTab</name>
    <message>
        <source>This is from a part of the run that is not shown above: %1</source>
        <translation>Esto procede de una parte de la ejecución que no se muestra arriba: %1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>Sin salida.</translation>
    </message>
    <message>
        <source>What code prints appears here.</source>
        <translation>Aquí aparece lo que imprime el código.</translation>
    </message>
    <message>
        <source>The middle of this output is left out.</source>
        <translation>Se omite la parte central de esta salida.</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>Guardar registro…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>retort::ConsoleView</name>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
</context>
<context>
    <name>retort::Container</name>
    <message>
        <source>It printed something unexpected: %1</source>
        <translation>Imprimió algo inesperado: %1</translation>
    </message>
</context>
<context>
    <name>retort::ContainerSandbox</name>
    <message>
        <source>&quot;%1&quot; is not the name of an image. Give one such as python:3.13, or none for the default.</source>
        <translation>«%1» no es el nombre de una imagen. Indique uno como python:3.13, o ninguno para usar la predeterminada.</translation>
    </message>
    <message>
        <source>%1 does not work. Run &quot;%2 info&quot; in a terminal to see why.
%3</source>
        <translation>%1 no funciona. Ejecute «%2 info» en una terminal para ver por qué.
%3</translation>
    </message>
    <message>
        <source>Downloading the image %1</source>
        <translation>Descargando la imagen %1</translation>
    </message>
    <message>
        <source>The image could not be built, because the temporary folder cannot be written to. Free some space.</source>
        <translation>No se pudo crear la imagen, porque no se puede escribir en la carpeta temporal. Libere espacio.</translation>
    </message>
    <message>
        <source>Building the sandbox&apos;s image, which is needed only once</source>
        <translation>Creando la imagen del sandbox; solo hace falta una vez</translation>
    </message>
    <message>
        <source>The image %1 could not be built. Check that %2 can reach the internet and has free space, or name an image that has Python.
%3
%4</source>
        <translation>No se pudo crear la imagen %1. Compruebe que %2 tiene acceso a internet y espacio libre, o indique una imagen con Python.
%3
%4</translation>
    </message>
    <message>
        <source>The image %1 could not be downloaded. Check its name, the network, and whether it needs a login.
%2</source>
        <translation>No se pudo descargar la imagen %1. Compruebe su nombre, la red y si requiere iniciar sesión.
%2</translation>
    </message>
    <message>
        <source>The container was killed: it ran out of its %1 MiB of memory, or was stopped from outside.</source>
        <translation>Se terminó el contenedor: agotó sus %1 MiB de memoria o se detuvo desde fuera.</translation>
    </message>
    <message>
        <source>The container ended unexpectedly. Check that %1 is still running. %2</source>
        <translation>El contenedor se cerró inesperadamente. Compruebe que %1 sigue en ejecución. %2</translation>
    </message>
    <message>
        <source>%1 could not start a container of %2. Try it in a terminal, or choose another image.
%3</source>
        <translation>%1 no pudo iniciar un contenedor de %2. Pruébelo en una terminal o elija otra imagen.
%3</translation>
    </message>
    <message>
        <source>Python did not start in the image %1. Choose an image with Python 3.11 or later on its PATH, which any user may run.
%2</source>
        <translation>Python no se inició en la imagen %1. Elija una imagen con Python 3.11 o posterior en su PATH, que cualquier usuario pueda ejecutar.
%2</translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation>Docker o Podman</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>Retort&apos;s own, built on first use</source>
        <translation>La de Retort, creada en el primer uso</translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2.</source>
        <translation>Esta imagen no puede ejecutar %1. Elija una que tenga %2.</translation>
    </message>
</context>
<context>
    <name>retort::CorrectionBar</name>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Año primero</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>Punto: 1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>Coma: 1,5</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>Occidental</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>Occidental (Mac)</translation>
    </message>
    <message>
        <source>Western (DOS)</source>
        <translation>Occidental (DOS)</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>Número de tabla</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Todas las hojas</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Todas las tablas</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>0 for a table with no header</source>
        <translation>0 para una tabla sin encabezado</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Fila de encabezado</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Orden de fecha</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separador decimal</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
</context>
<context>
    <name>retort::CrashJournal</name>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation>Retort se cerró durante esta ejecución. No se repitió.</translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation>Retort se cerró antes de terminar este turno.</translation>
    </message>
</context>
<context>
    <name>retort::CredentialList</name>
    <message>
        <source>Credential files that code may read</source>
        <translation>Archivos de credenciales que el código puede leer</translation>
    </message>
    <message>
        <source>Code sees only the ticked files. Their values are still masked in its output.</source>
        <translation>El código solo ve los archivos marcados. Sus valores se siguen enmascarando en la salida.</translation>
    </message>
</context>
<context>
    <name>retort::Credentials</name>
    <message>
        <source>These credential files are hidden from code until they are allowed: %1.</source>
        <translation>Estos archivos de credenciales quedan ocultos al código hasta que se permitan: %1.</translation>
    </message>
    <message>
        <source>Unconfined code cannot be kept from these credential files: %1. Their values are masked in its output.</source>
        <translation>No se puede impedir que el código sin aislar acceda a estos archivos de credenciales: %1. Sus valores se enmascaran en la salida.</translation>
    </message>
    <message>
        <source>%1 is too large to search whole, so code may see credential files deep inside it.</source>
        <translation>%1 es demasiado grande para examinarlo entero, así que el código podría ver archivos de credenciales en sus subcarpetas más profundas.</translation>
    </message>
</context>
<context>
    <name>retort::DataGrid</name>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>This version of the file was not kept.</source>
        <translation>Esta versión del archivo no se conservó.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>Número de tabla</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Only the first rows</source>
        <translation>Solo las primeras filas</translation>
    </message>
    <message>
        <source>First rows; reading the rest… %L1%</source>
        <translation>Primeras filas; leyendo el resto… %L1%</translation>
    </message>
    <message>
        <source>Sorting and filtering…</source>
        <translation>Ordenando y filtrando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation>%L1 de %L2 filas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln columna</numerusform>
            <numerusform>%Ln columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of totals or notes left out</source>
        <translation>
            <numerusform>%Ln fila de totales o notas omitida</numerusform>
            <numerusform>%Ln filas de totales o notas omitidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) not calculated</source>
        <translation>
            <numerusform>%Ln fórmula sin calcular</numerusform>
            <numerusform>%Ln fórmulas sin calcular</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy with column names</source>
        <translation>Copiar con nombres de columna</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Seleccionar columna</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>Orden ascendente</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>Orden descendente</translation>
    </message>
    <message>
        <source>Original order</source>
        <translation>Orden original</translation>
    </message>
    <message>
        <source>Filter this column…</source>
        <translation>Filtrar esta columna…</translation>
    </message>
    <message>
        <source>Only rows with this value</source>
        <translation>Solo filas con este valor</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>%Ln celda copiada</numerusform>
            <numerusform>%Ln celdas copiadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::DataReader</name>
    <message>
        <source>%1 needs more memory than the sandbox has. Raise the memory limit.</source>
        <translation>%1 necesita más memoria de la que tiene el sandbox. Aumente el límite de memoria.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>%1 is not in a format that Retort reads, such as CSV, a workbook, JSON, Parquet, a database or a statistics file.</source>
        <translation>%1 no está en un formato que Retort lea, como CSV, un libro, JSON, Parquet, una base de datos o un archivo estadístico.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password.</source>
        <translation>%1 está cifrado. Guarde una copia sin contraseña.</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than a real data file would, so it was not read.</source>
        <translation>%1 ocupa al descomprimirse mucho más que un archivo de datos real, así que no se leyó.</translation>
    </message>
    <message>
        <source>%1 holds archives within archives. Unpack it first.</source>
        <translation>%1 contiene archivos comprimidos dentro de otros. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>The disk has no room to unpack %1.</source>
        <translation>No hay espacio en el disco para descomprimir %1.</translation>
    </message>
    <message>
        <source>%1 is not a Word, PowerPoint, Excel or PDF file, whatever its name says.</source>
        <translation>%1 no es un archivo de Word, PowerPoint, Excel ni PDF, diga lo que diga su nombre.</translation>
    </message>
    <message>
        <source>The document viewer cannot draw %1 on this kind of processor.</source>
        <translation>El visor de documentos no puede dibujar %1 en este tipo de procesador.</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheets.</source>
        <translation>%1 no es un libro, así que no tiene hojas.</translation>
    </message>
    <message>
        <source>%1 states its own columns and types, which cannot be corrected.</source>
        <translation>%1 declara sus propias columnas y tipos, que no se pueden corregir.</translation>
    </message>
    <message>
        <source>%1 is too large to read as one JSON document. Save it as JSON Lines.</source>
        <translation>%1 es demasiado grande para leerlo como un solo documento JSON. Guárdelo como JSON Lines.</translation>
    </message>
    <message>
        <source>Reading %1 needs the Python package %2. Run &quot;retort setup&quot;.</source>
        <translation>Para leer %1 se necesita el paquete de Python %2. Ejecute «retort setup».</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or download it again. (%2)</source>
        <translation>%1 está dañado o incompleto. Vuelva a guardarlo o descargarlo. (%2)</translation>
    </message>
    <message>
        <source>%1 is too large: it holds more than %2 MiB.</source>
        <translation>%1 es demasiado grande: contiene más de %2 MiB.</translation>
    </message>
    <message>
        <source>%1 has a quotation mark in row %2 that is never closed. Mend that row.</source>
        <translation>%1 tiene en la fila %2 unas comillas que no se cierran. Corrija esa fila.</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not a JSON record. Mend or remove it.</source>
        <translation>La línea %2 de %1 no es un registro JSON. Corríjala o quítela.</translation>
    </message>
    <message>
        <source>%1 has no such sheet or table. It has: %2</source>
        <translation>%1 no tiene esa hoja o tabla. Tiene: %2</translation>
    </message>
    <message>
        <source>The sheet &quot;%2&quot; of %1 is empty.</source>
        <translation>La hoja «%2» de %1 está vacía.</translation>
    </message>
    <message>
        <source>There is no such table. %1 has %2.</source>
        <translation>No existe esa tabla. %1 tiene %2.</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Retort does not read.</source>
        <translation>%1 está en el formato %2, que Retort no lee.</translation>
    </message>
    <message>
        <source>Row %2 of %1 does not line up with the columns above it.</source>
        <translation>La fila %2 de %1 no se alinea con las columnas de arriba.</translation>
    </message>
    <message>
        <source>%1 cannot be read as &quot;%2&quot;, which is not an encoding.</source>
        <translation>%1 no se puede leer como «%2», que no es una codificación.</translation>
    </message>
    <message>
        <source>%1 is not all in the encoding %2. Choose another, or save it as UTF-8.</source>
        <translation>%1 no está por completo en la codificación %2. Elija otra o guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;.</source>
        <translation>%1 no tiene la columna «%2».</translation>
    </message>
    <message>
        <source>Row %2 of %1 is empty or too far down to be the header.</source>
        <translation>La fila %2 de %1 está vacía o demasiado abajo para ser el encabezado.</translation>
    </message>
    <message>
        <source>%1 could not be written. %2</source>
        <translation>No se pudo escribir %1. %2</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns.</source>
        <translation>%1 tiene más de %2 columnas.</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>No se pudo leer %1. %2</translation>
    </message>
    <message>
        <source>%1 cannot be shown: Retort reads files only on this computer, and this chat&apos;s sandbox is in the cloud. Code can still use the file.</source>
        <translation>No se puede mostrar %1: Retort solo lee archivos en esta máquina, y el sandbox de este chat está en la nube. El código aún puede usar el archivo.</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2.</source>
        <translation>No se pudo abrir %1: %2.</translation>
    </message>
</context>
<context>
    <name>retort::DataTab</name>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
</context>
<context>
    <name>retort::DataView</name>
    <message>
        <source>Refresh</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Show sample rows</source>
        <translation>Ver filas de muestra</translation>
    </message>
    <message>
        <source>Query in Scratch</source>
        <translation>Consultar en el borrador</translation>
    </message>
    <message>
        <source>Search tables and columns</source>
        <translation>Buscar tablas y columnas</translation>
    </message>
    <message>
        <source>Back to the tables</source>
        <translation>Volver a las tablas</translation>
    </message>
    <message>
        <source>Give this chat a database to browse its tables here.</source>
        <translation>Asigne una base de datos a este chat para explorar aquí sus tablas.</translation>
    </message>
    <message>
        <source>Choose a database</source>
        <translation>Elegir una base de datos</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>La tabla no tiene filas.</translation>
    </message>
    <message numerus="yes">
        <source>A sample of %n row(s)</source>
        <translation>
            <numerusform>Una muestra de %n fila</numerusform>
            <numerusform>Una muestra de %n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseButton</name>
    <message>
        <source>%1 (%2): may write, and asks each time</source>
        <translation>%1 (%2): puede escribir, y pregunta cada vez</translation>
    </message>
    <message>
        <source>%1 (%2): read-only</source>
        <translation>%1 (%2): solo lectura</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de datos</translation>
    </message>
    <message>
        <source>%1 · may write</source>
        <translation>%1 · puede escribir</translation>
    </message>
    <message>
        <source>Let this chat query a database</source>
        <translation>Permitir que este chat consulte una base de datos</translation>
    </message>
    <message>
        <source>Browse the tables</source>
        <translation>Explorar las tablas</translation>
    </message>
    <message>
        <source>Add a database…</source>
        <translation>Añadir una base de datos…</translation>
    </message>
    <message>
        <source>Manage databases…</source>
        <translation>Gestionar bases de datos…</translation>
    </message>
    <message>
        <source>Use %1 in this chat</source>
        <translation>Usar %1 en este chat</translation>
    </message>
    <message>
        <source>Allow writing to %1…</source>
        <translation>Permitir escribir en %1…</translation>
    </message>
    <message>
        <source>Let this chat write to %1?</source>
        <translation>¿Permitir que este chat escriba en %1?</translation>
    </message>
    <message>
        <source>You will be shown each statement that writes, and asked before it is sent. Undo cannot take back what it changes.</source>
        <translation>Se le mostrará cada sentencia que escriba datos, y se le preguntará antes de enviarla. Lo que cambie no se puede deshacer.</translation>
    </message>
    <message>
        <source>Allow writing</source>
        <translation>Permitir escribir</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseConnection</name>
    <message>
        <source>A URL must not hold a password, since other programs can see it. Put it in %1, or set the connection up in the settings.</source>
        <translation>Una URL no debe contener una contraseña, ya que otros programas pueden verla. Póngala en %1 o configure la conexión en los ajustes.</translation>
    </message>
    <message>
        <source>The URL of %1 is malformed. Write it as %2://USER@HOST:PORT/DATABASE.</source>
        <translation>La URL de %1 está mal formada. Escríbala como %2://USUARIO@HOST:PUERTO/BASE_DE_DATOS.</translation>
    </message>
    <message>
        <source>The URL of %1 has an option that Retort does not know. There are tls=verified, tls=unverified, tls=off and ca=FILE.</source>
        <translation>La URL de %1 tiene una opción que Retort no conoce. Existen tls=verified, tls=unverified, tls=off y ca=ARCHIVO.</translation>
    </message>
    <message>
        <source>A connection&apos;s name begins with a letter, and has up to 40 letters, digits, _ and -, such as “sales”.</source>
        <translation>El nombre de una conexión empieza por una letra y tiene hasta 40 letras, dígitos, _ y -, como «ventas».</translation>
    </message>
    <message>
        <source>The URL of %1 must begin with one of %2.</source>
        <translation>La URL de %1 debe empezar por uno de estos: %2.</translation>
    </message>
    <message>
        <source>Write a connection as NAME=URL, such as sales=postgresql://ann@db.example.com/shop.</source>
        <translation>Escriba una conexión como NOMBRE=URL, por ejemplo ventas=postgresql://ann@db.example.com/shop.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>Un puerto es un número del 1 al 65535.</translation>
    </message>
    <message>
        <source>%1 is of a kind of database that Retort does not know.</source>
        <translation>%1 es de un tipo de base de datos que Retort no conoce.</translation>
    </message>
    <message>
        <source>%1 needs the full path of its file.</source>
        <translation>%1 necesita la ruta completa de su archivo.</translation>
    </message>
    <message>
        <source>%1 needs its server&apos;s name or address, such as db.example.com, without a port.</source>
        <translation>%1 necesita el nombre o la dirección de su servidor, como db.example.com, sin puerto.</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseConnector</name>
    <message>
        <source>Downloading the database drivers…</source>
        <translation>Descargando los controladores de bases de datos…</translation>
    </message>
    <message>
        <source>The database drivers could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>No se pudieron instalar los controladores de bases de datos. Compruebe la conexión, el espacio libre y el índice de pip.</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseService</name>
    <message>
        <source>Only the user can allow writing: in the database&apos;s menu under the message box, or with --allow-write.</source>
        <translation>Solo el usuario puede permitir escribir: en el menú de la base de datos, bajo el cuadro de mensaje, o con --allow-write.</translation>
    </message>
    <message>
        <source>One run may send %L1 queries, with %2 MiB of text. Ask for more in each.</source>
        <translation>Una ejecución puede enviar %L1 consultas, con %2 MiB de texto. Pida más en cada una.</translation>
    </message>
    <message>
        <source>A database can be queried only while a cell runs.</source>
        <translation>Una base de datos solo se puede consultar mientras se ejecuta una celda.</translation>
    </message>
    <message>
        <source>No database is asked while code is run again, and the first run has no stored result of this query with these parameters.</source>
        <translation>Al volver a ejecutar código no se consulta ninguna base de datos, y la primera ejecución no tiene un resultado guardado de esta consulta con estos parámetros.</translation>
    </message>
    <message>
        <source>The stored result of this query is gone.</source>
        <translation>El resultado guardado de esta consulta ya no existe.</translation>
    </message>
    <message>
        <source>The connection was changed, so the statement was not sent.</source>
        <translation>La conexión se modificó, así que la sentencia no se envió.</translation>
    </message>
    <message>
        <source>The results of one run may take %L1 MiB. Aggregate in the database.</source>
        <translation>Los resultados de una ejecución pueden ocupar %L1 MiB. Agregue los datos en la base de datos.</translation>
    </message>
    <message>
        <source>The result could not be stored: %1</source>
        <translation>No se pudo guardar el resultado: %1</translation>
    </message>
    <message>
        <source>This statement would write, and the chat may only read %1. Nothing was changed.</source>
        <translation>Esta sentencia escribiría, y el chat solo puede leer %1. No se cambió nada.</translation>
    </message>
    <message>
        <source>The user declined to write to %1. Nothing was changed.</source>
        <translation>El usuario rechazó escribir en %1. No se cambió nada.</translation>
    </message>
    <message>
        <source>A statement that writes needs the user&apos;s yes, and nobody is there to ask. Nothing was changed.</source>
        <translation>Una sentencia que escribe necesita la aprobación del usuario, y no hay nadie a quien preguntar. No se cambió nada.</translation>
    </message>
    <message>
        <source>The query was stopped.</source>
        <translation>La consulta se detuvo.</translation>
    </message>
    <message>
        <source>The stored result could not be read: %1</source>
        <translation>No se pudo leer el resultado guardado: %1</translation>
    </message>
</context>
<context>
    <name>retort::DatabasesPage</name>
    <message>
        <source>Databases</source>
        <translation>Bases de datos</translation>
    </message>
    <message>
        <source>No databases yet</source>
        <translation>Aún no hay bases de datos</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>A chat can query only the databases that you give it. Its code and the model never see a password. Changes here take effect at once.</source>
        <translation>Un chat solo puede consultar las bases de datos que usted le asigne. Su código y el modelo nunca ven una contraseña. Los cambios hechos aquí se aplican de inmediato.</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>Usar en este chat</translation>
    </message>
    <message>
        <source>Use %1 in this chat</source>
        <translation>Usar %1 en este chat</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>No chat can query it any more. The database itself and the results that chats have stay as they are.</source>
        <translation>Ningún chat podrá volver a consultarla. La propia base de datos y los resultados que tienen los chats quedan como están.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>retort::DesktopNotifier</name>
    <message>
        <source>Go to chat</source>
        <translation>Ir al chat</translation>
    </message>
</context>
<context>
    <name>retort::DiffView</name>
    <message>
        <source>new file</source>
        <translation>archivo nuevo</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>Cambios en los archivos</translation>
    </message>
</context>
<context>
    <name>retort::Doctor</name>
    <message>
        <source>A test cell ran, confined.</source>
        <translation>Se ejecutó una celda de prueba, aislada.</translation>
    </message>
    <message>
        <source>A test cell ran, unconfined.</source>
        <translation>Se ejecutó una celda de prueba, sin aislar.</translation>
    </message>
    <message>
        <source>The engine answers, but the image is not there yet. “retort doctor --sandbox docker” gets it.</source>
        <translation>El motor responde, pero aún falta la imagen. «retort doctor --sandbox docker» la obtiene.</translation>
    </message>
    <message>
        <source>Missing: %1. Install them in this Python, or run “retort setup”.</source>
        <translation>Faltan: %1. Instálelos en este Python o ejecute «retort setup».</translation>
    </message>
    <message>
        <source>A test page was drawn, confined.</source>
        <translation>Se dibujó una página de prueba, aislada.</translation>
    </message>
    <message>
        <source>The drivers for database servers are installed.</source>
        <translation>Los controladores para servidores de bases de datos están instalados.</translation>
    </message>
    <message>
        <source>Not there yet. “retort setup --drivers” gets them for database servers.</source>
        <translation>Aún no están. «retort setup --drivers» los obtiene para los servidores de bases de datos.</translation>
    </message>
    <message>
        <source>Measuring the model&apos;s speed…</source>
        <translation>Midiendo la velocidad del modelo…</translation>
    </message>
    <message>
        <source>Not there yet. “retort setup” gets it for the built-in model.</source>
        <translation>Aún no está. «retort setup» lo obtiene para el modelo integrado.</translation>
    </message>
    <message>
        <source>None yet. Set a key such as OPENAI_API_KEY, or run with --provider local.</source>
        <translation>Aún no hay ninguno. Defina una clave como OPENAI_API_KEY o ejecute con --provider local.</translation>
    </message>
    <message>
        <source>Not downloaded. Run with --provider local.</source>
        <translation>No descargado. Ejecute con --provider local.</translation>
    </message>
    <message>
        <source>%1 at %2 (no request was sent)</source>
        <translation>%1 en %2 (no se envió ninguna solicitud)</translation>
    </message>
</context>
<context>
    <name>retort::DownloadPanel</name>
    <message>
        <source>Download progress</source>
        <translation>Progreso de la descarga</translation>
    </message>
    <message>
        <source>This model is on your computer, ready to use.</source>
        <translation>Este modelo está en su máquina, listo para usar.</translation>
    </message>
    <message>
        <source>Get the model…</source>
        <translation>Obtener el modelo…</translation>
    </message>
    <message>
        <source>Get the fastest way to run it…</source>
        <translation>Obtener la forma más rápida de ejecutarlo…</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Compilar</translation>
    </message>
    <message>
        <source>Resume the download (%1 left)</source>
        <translation>Reanudar descarga (faltan %1)</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>Descargar %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>Comprobando el archivo…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Asking for the size…</source>
        <translation>Consultando el tamaño…</translation>
    </message>
    <message>
        <source>Starting the download…</source>
        <translation>Iniciando la descarga…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>retort::DraftFiles</name>
    <message>
        <source>Could not attach %1: %2</source>
        <translation>No se pudo adjuntar %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::DriverPanel</name>
    <message>
        <source>Cancel the download</source>
        <translation>Cancelar la descarga</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Database servers need drivers (%1 MB, once for all kinds).</source>
        <translation>Los servidores de bases de datos necesitan controladores (%1 MB, una sola vez para todos los tipos).</translation>
    </message>
    <message>
        <source>Install the drivers</source>
        <translation>Instalar los controladores</translation>
    </message>
</context>
<context>
    <name>retort::E2bApi</name>
    <message>
        <source>E2B needs an API key. Enter one in the settings, or set E2B_API_KEY.</source>
        <translation>E2B necesita una clave de API. Escriba una en los ajustes o defina E2B_API_KEY.</translation>
    </message>
    <message>
        <source>The E2B API key has spaces or unusual characters. Copy it again from E2B&apos;s dashboard.</source>
        <translation>La clave de API de E2B tiene espacios o caracteres inusuales. Vuelva a copiarla del panel de E2B.</translation>
    </message>
    <message>
        <source>E2B_API_URL, E2B_SANDBOX_URL or E2B_DOMAIN does not give a web address. Correct or unset it.</source>
        <translation>E2B_API_URL, E2B_SANDBOX_URL o E2B_DOMAIN no da una dirección web. Corrija o quite la variable.</translation>
    </message>
    <message>
        <source>That is not the id of an E2B sandbox, which is a run of letters and digits.</source>
        <translation>Ese no es el ID de un sandbox de E2B, que es una serie de letras y dígitos.</translation>
    </message>
    <message>
        <source>E2B has no template “%1” for this key (%2). Choose another template.</source>
        <translation>E2B no tiene la plantilla «%1» para esta clave (%2). Elija otra plantilla.</translation>
    </message>
    <message>
        <source>E2B_API_URL names this computer, but nothing says where its sandboxes are. Set E2B_SANDBOX_URL.</source>
        <translation>E2B_API_URL apunta a esta máquina, pero nada indica dónde están sus sandboxes. Defina E2B_SANDBOX_URL.</translation>
    </message>
    <message>
        <source>E2B could not be reached at %1: %2. Check the connection, then try again.</source>
        <translation>No se pudo conectar con E2B en %1: %2. Compruebe la conexión y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 does not answer as E2B does. Check E2B_API_URL and E2B_DOMAIN.</source>
        <translation>%1 no responde como E2B. Compruebe E2B_API_URL y E2B_DOMAIN.</translation>
    </message>
    <message>
        <source>%1 answers with a redirect, which a key never follows. Set E2B_API_URL to the final address.</source>
        <translation>%1 responde con una redirección, que una clave nunca sigue. Ponga la dirección final en E2B_API_URL.</translation>
    </message>
    <message>
        <source>E2B did not accept the API key. Enter a valid one in the settings, or correct E2B_API_KEY.</source>
        <translation>E2B no aceptó la clave de API. Escriba una válida en los ajustes o corrija E2B_API_KEY.</translation>
    </message>
    <message>
        <source>The E2B account is at its limit (%1). Wait a moment, or kill sandboxes that are no longer needed.</source>
        <translation>La cuenta de E2B llegó a su límite (%1). Espere un momento o termine los sandboxes que ya no necesite.</translation>
    </message>
    <message>
        <source>E2B is having trouble (%1). Try again in a moment.</source>
        <translation>E2B tiene problemas (%1). Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>E2B refused the request (%1). Check the template, the sandbox id and the account.</source>
        <translation>E2B rechazó la solicitud (%1). Compruebe la plantilla, el ID del sandbox y la cuenta.</translation>
    </message>
</context>
<context>
    <name>retort::E2bProcess</name>
    <message>
        <source>the answer made no sense</source>
        <translation>la respuesta no tenía sentido</translation>
    </message>
    <message>
        <source>the stream was cut</source>
        <translation>se cortó el flujo de datos</translation>
    </message>
    <message>
        <source>it takes no more input</source>
        <translation>no acepta más entrada</translation>
    </message>
</context>
<context>
    <name>retort::E2bSandbox</name>
    <message>
        <source>Python did not start in the E2B sandbox in time. Try again.</source>
        <translation>Python no se inició a tiempo en el sandbox de E2B. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Connecting to the E2B sandbox…</source>
        <translation>Conectando con el sandbox de E2B…</translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed, so a new one replaces it. The workspace is copied again; variables and installed packages are gone.</source>
        <translation>El sandbox de E2B %1 caducó o se terminó, así que lo reemplaza uno nuevo. El espacio de trabajo se vuelve a copiar; las variables y los paquetes instalados se perdieron.</translation>
    </message>
    <message>
        <source>Creating an E2B sandbox…</source>
        <translation>Creando un sandbox de E2B…</translation>
    </message>
    <message>
        <source>The connection to the E2B sandbox failed: %1. Check the network, then try again.</source>
        <translation>Falló la conexión con el sandbox de E2B: %1. Compruebe la red y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The supervisor in the E2B sandbox ended, as it does when another chat attaches to that sandbox. %1</source>
        <translation>El supervisor del sandbox de E2B finalizó, como ocurre cuando otro chat se conecta a ese sandbox. %1</translation>
    </message>
    <message>
        <source>Python did not start in the E2B sandbox. Choose a template with python3, version 3.11 or later. %1</source>
        <translation>Python no se inició en el sandbox de E2B. Elija una plantilla con python3, versión 3.11 o posterior. %1</translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed. The next run gets a new one.</source>
        <translation>El sandbox de E2B %1 caducó o se terminó. La próxima ejecución tendrá uno nuevo.</translation>
    </message>
    <message>
        <source>The code and the workspace&apos;s files are sent to E2B.</source>
        <translation>El código y los archivos del espacio de trabajo se envían a E2B.</translation>
    </message>
    <message>
        <source>The time limit holds, but memory, cores, processes and disk are limited only by the size of the E2B template. Code may be able to become root there.</source>
        <translation>El límite de tiempo se aplica, pero la memoria, los núcleos, los procesos y el disco solo los limita el tamaño de la plantilla de E2B. Allí el código podría convertirse en root.</translation>
    </message>
    <message>
        <source>This sandbox was made elsewhere and may have internet, which code can use without asking.</source>
        <translation>Este sandbox se creó en otro lugar y puede tener internet, que el código puede usar sin preguntar.</translation>
    </message>
    <message>
        <source>This sandbox has no access token, so anyone who knows its id can use it.</source>
        <translation>Este sandbox no tiene token de acceso, así que cualquiera que conozca su ID puede usarlo.</translation>
    </message>
    <message>
        <source>Read-only folders are not copied to E2B, so code cannot see them.</source>
        <translation>Las carpetas de solo lectura no se copian a E2B, así que el código no puede verlas.</translation>
    </message>
    <message>
        <source>Packages kept for all chats are not copied to E2B.</source>
        <translation>Los paquetes conservados para todos los chats no se copian a E2B.</translation>
    </message>
    <message>
        <source>the size of the E2B template</source>
        <translation>el tamaño de la plantilla de E2B</translation>
    </message>
    <message>
        <source>E2B cloud</source>
        <translation>Nube de E2B</translation>
    </message>
    <message>
        <source>A template; E2B&apos;s code interpreter by default</source>
        <translation>Una plantilla; por defecto, el intérprete de código de E2B</translation>
    </message>
    <message>
        <source>The chat&apos;s files are uploaded to E2B, which charges for the time.</source>
        <translation>Los archivos del chat se suben a E2B, que cobra por el tiempo.</translation>
    </message>
    <message>
        <source>This E2B template cannot run %1. Choose one that has %2.</source>
        <translation>Esta plantilla de E2B no puede ejecutar %1. Elija una que tenga %2.</translation>
    </message>
</context>
<context>
    <name>retort::EditPlanner</name>
    <message>
        <source>An edit may change at most %1 files.</source>
        <translation>Una edición puede modificar como máximo %1 archivos.</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>No cambia nada.</translation>
    </message>
    <message>
        <source>%1 cannot be edited: %2.</source>
        <translation>No se puede editar %1: %2.</translation>
    </message>
    <message>
        <source>There is no file %1. To make it, leave the SEARCH part empty.</source>
        <translation>No existe el archivo %1. Para crearlo, deje vacía la parte SEARCH.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Change it with code.</source>
        <translation>%1 no es un archivo de texto. Modifíquelo con código.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
</context>
<context>
    <name>retort::EditReader</name>
    <message>
        <source>Before a block there must be the file&apos;s path, alone on one line.</source>
        <translation>Antes de un bloque debe ir la ruta del archivo, sola en una línea.</translation>
    </message>
    <message>
        <source>An edit may have at most %1 blocks.</source>
        <translation>Una edición puede tener como máximo %1 bloques.</translation>
    </message>
    <message>
        <source>This one has no block.</source>
        <translation>Esta no tiene ningún bloque.</translation>
    </message>
    <message>
        <source>There is text after the last block.</source>
        <translation>Hay texto tras el último bloque.</translation>
    </message>
    <message>
        <source>An edit is written so:</source>
        <translation>Una edición se escribe así:</translation>
    </message>
    <message>
        <source>A block for %1 has more than one dividing line. If the text itself has such a line, make all three marks of that block longer.</source>
        <translation>Un bloque para %1 tiene más de una línea divisoria. Si el propio texto tiene una línea así, alargue las tres marcas de ese bloque.</translation>
    </message>
    <message>
        <source>A block for %1 lacks its dividing or its closing line.</source>
        <translation>A un bloque para %1 le falta la línea divisoria o la de cierre.</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the working folder. Give a relative one, such as src/a.py.</source>
        <translation>«%1» no es una ruta dentro de la carpeta de trabajo. Indique una relativa, como src/a.py.</translation>
    </message>
    <message>
        <source>%1 is Git&apos;s own, and cannot be edited.</source>
        <translation>%1 pertenece a Git y no se puede editar.</translation>
    </message>
    <message>
        <source>%1 is a credential file, and cannot be edited. Tell the user what to change.</source>
        <translation>%1 es un archivo de credenciales y no se puede editar. Diga al usuario qué debe cambiar.</translation>
    </message>
    <message>
        <source>Other programs may run %1 by themselves, outside the sandbox.</source>
        <translation>Otros programas pueden ejecutar %1 por su cuenta, fuera del sandbox.</translation>
    </message>
    <message>
        <source>%1 gives instructions to models, in later chats too.</source>
        <translation>%1 da instrucciones a los modelos, también en chats futuros.</translation>
    </message>
</context>
<context>
    <name>retort::EditReview</name>
    <message>
        <source>This edit was not applied.</source>
        <translation>Esta edición no se aplicó.</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>Comparando con los archivos…</translation>
    </message>
    <message>
        <source>The changes are not shown yet. Look at them, and then apply them.</source>
        <translation>Los cambios aún no se muestran. Revíselos y luego aplíquelos.</translation>
    </message>
    <message>
        <source>No file was changed. %1</source>
        <translation>No se modificó ningún archivo. %1</translation>
    </message>
    <message>
        <source>%1 changed after the edit was shown for review. Read it again, and propose the edit anew.</source>
        <translation>%1 cambió después de mostrarse la edición para su revisión. Vuelva a leerlo y proponga la edición de nuevo.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>No version of %1 could be kept, so the edit could not be undone.</source>
        <translation>No se pudo conservar ninguna versión de %1, así que la edición no se podría deshacer.</translation>
    </message>
</context>
<context>
    <name>retort::EditedText</name>
    <message>
        <source>The editor takes files of up to %1 MiB.</source>
        <translation>El editor admite archivos de hasta %1 MiB.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>No es un archivo de texto.</translation>
    </message>
    <message>
        <source>It is not in Unicode, so “%1” cannot be written in it</source>
        <translation>No está en Unicode, así que no se puede escribir «%1» en él</translation>
    </message>
</context>
<context>
    <name>retort::EditorHeading</name>
    <message>
        <source>Proposal</source>
        <translation>Propuesta</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>New Scratch tab</source>
        <translation>Nueva pestaña de borrador</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Abrir en el borrador</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
</context>
<context>
    <name>retort::EditorPane</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Hide the editor</source>
        <translation>Ocultar el editor</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>Ejecutar todo</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>Ver los cambios</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) waiting to run</source>
        <translation>
            <numerusform>%n celda en espera de ejecutarse</numerusform>
            <numerusform>%n celdas en espera de ejecutarse</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>retort::EmptyChat</name>
    <message>
        <source>Drop in a file and ask a question, or try one of these.
You decide what code runs.</source>
        <translation>Suelte un archivo y haga una pregunta, o pruebe una de estas.
Usted decide qué código se ejecuta.</translation>
    </message>
    <message>
        <source>What shall we work out?</source>
        <translation>¿Qué vamos a averiguar?</translation>
    </message>
    <message>
        <source>Chart the revenue of each region, month by month. Which grows fastest?</source>
        <translation>Grafica los ingresos de cada región, mes a mes. ¿Cuál crece más rápido?</translation>
    </message>
    <message>
        <source>a tidy table</source>
        <translation>una tabla ordenada</translation>
    </message>
    <message>
        <source>Clean up this export, tell me what was wrong with it, and total the orders by product.</source>
        <translation>Limpia esta exportación, dime qué tenía mal y suma los pedidos por producto.</translation>
    </message>
    <message>
        <source>title rows, decimal commas, gaps and a duplicate</source>
        <translation>filas de título, comas decimales, vacíos y un duplicado</translation>
    </message>
    <message>
        <source>How do temperature and rain affect bike rentals? Fit a model and plot it.</source>
        <translation>¿Cómo afectan la temperatura y la lluvia al alquiler de bicicletas? Ajusta un modelo y grafícalo.</translation>
    </message>
    <message>
        <source>four months of made-up days</source>
        <translation>cuatro meses de días inventados</translation>
    </message>
    <message>
        <source>Give me an overview of this project and its data.</source>
        <translation>Dame una visión general de este proyecto y sus datos.</translation>
    </message>
    <message>
        <source>Or type @ in your message to name a file</source>
        <translation>O escriba @ en su mensaje para nombrar un archivo</translation>
    </message>
    <message>
        <source>Show its files</source>
        <translation>Ver sus archivos</translation>
    </message>
    <message>
        <source>New chat outside the project</source>
        <translation>Nuevo chat fuera del proyecto</translation>
    </message>
    <message>
        <source>Start a chat in %1</source>
        <translation>Iniciar un chat en %1</translation>
    </message>
    <message>
        <source>Open a folder as a project…</source>
        <translation>Abrir una carpeta como proyecto…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Proyectos recientes</translation>
    </message>
    <message>
        <source>This chat works in %1.
Code that you run can read, change and delete the files there.</source>
        <translation>Este chat trabaja en %1.
El código que ejecute puede leer, modificar y eliminar los archivos de allí.</translation>
    </message>
</context>
<context>
    <name>retort::Engine</name>
    <message>
        <source>Cannot create %1. Set RETORT_HOME to a folder that you can write.</source>
        <translation>No se puede crear %1. Ponga en RETORT_HOME una carpeta en la que pueda escribir.</translation>
    </message>
</context>
<context>
    <name>retort::EnvParser</name>
    <message>
        <source>Write it as NAME=value.</source>
        <translation>Escríbalo como NOMBRE=valor.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file of NAME=value lines.</source>
        <translation>%1 es una carpeta. Indique un archivo de líneas NOMBRE=valor.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KiB allowed.</source>
        <translation>%1 supera los %2 KiB permitidos.</translation>
    </message>
    <message>
        <source>%1 is not text. Name a file of NAME=value lines.</source>
        <translation>%1 no es texto. Indique un archivo de líneas NOMBRE=valor.</translation>
    </message>
    <message>
        <source>Text follows the closing quote.</source>
        <translation>Hay texto tras las comillas de cierre.</translation>
    </message>
    <message>
        <source>The quote is never closed.</source>
        <translation>Las comillas no se cierran.</translation>
    </message>
</context>
<context>
    <name>retort::ExecCommand</name>
    <message>
        <source>Cannot tell the language of %1 from its ending. Use one of: %2.</source>
        <translation>No se puede saber el lenguaje de %1 por su extensión. Use una de estas: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is longer than the %L2 characters that a cell may have.</source>
        <translation>%1 supera los %L2 caracteres que puede tener una celda.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 no es texto UTF-8. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>Name the files to run: retort exec FILE...</source>
        <translation>Indique los archivos que ejecutar: retort exec ARCHIVO...</translation>
    </message>
</context>
<context>
    <name>retort::FaultWords</name>
    <message>
        <source>%1 needs the database drivers, which are not installed. Install them in the settings, or run “retort setup --drivers”.</source>
        <translation>%1 necesita los controladores de bases de datos, que no están instalados. Instálelos en los ajustes o ejecute «retort setup --drivers».</translation>
    </message>
    <message>
        <source>The driver for %1 could not be loaded (%3). Run “retort setup”, with --drivers for a server.</source>
        <translation>No se pudo cargar el controlador de %1 (%3). Ejecute «retort setup», con --drivers si es un servidor.</translation>
    </message>
    <message>
        <source>%1 could not be reached at %2: %3. Check the address, that the server is up, and any VPN that it needs.</source>
        <translation>No se pudo conectar con %1 en %2: %3. Compruebe la dirección, que el servidor está en marcha y la VPN, si necesita una.</translation>
    </message>
    <message>
        <source>%1 did not answer at %2 within %3 s. Check the address, the kind of database, and any VPN that it needs.</source>
        <translation>%1 no respondió en %2 en un plazo de %3 s. Compruebe la dirección, el tipo de base de datos y la VPN, si necesita una.</translation>
    </message>
    <message>
        <source>%1 answered at %2, but opened no session. Check the port, the database&apos;s name and the TLS setting. It said: %3</source>
        <translation>%1 respondió en %2, pero no abrió ninguna sesión. Compruebe el puerto, el nombre de la base de datos y el ajuste de TLS. Respondió: %3</translation>
    </message>
    <message>
        <source>The file of %1, %2, could not be opened: %3</source>
        <translation>No se pudo abrir el archivo de %1, %2: %3</translation>
    </message>
    <message>
        <source>The file of %1 changed while it was read. Try again.</source>
        <translation>El archivo de %1 cambió mientras se leía. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>No certificates to trust were found for %1. Name a file with its authority&apos;s certificate (ca=FILE in a URL).</source>
        <translation>No se encontraron certificados de confianza para %1. Indique un archivo con el certificado de su autoridad (ca=ARCHIVO en una URL).</translation>
    </message>
    <message>
        <source>The certificate of %1 at %2 is not trusted, so no password was sent. Use the host name that is on it, and name its authority&apos;s certificate file (ca=FILE in a URL). The reason: %3</source>
        <translation>El certificado de %1 en %2 no es de confianza, así que no se envió ninguna contraseña. Use el nombre de host que figura en él e indique el archivo de certificado de su autoridad (ca=ARCHIVO en una URL). Motivo: %3</translation>
    </message>
    <message>
        <source>%1 at %2 does not offer TLS, so no password was sent. On a network that you trust, switch TLS off (tls=off in a URL). The reason: %3</source>
        <translation>%1 en %2 no ofrece TLS, así que no se envió ninguna contraseña. En una red de confianza, desactive TLS (tls=off en una URL). Motivo: %3</translation>
    </message>
    <message>
        <source>%1 at %2 turned away a connection without TLS. Switch TLS on (tls=verified in a URL). It said: %3</source>
        <translation>%1 en %2 rechazó una conexión sin TLS. Active TLS (tls=verified en una URL). Respondió: %3</translation>
    </message>
    <message>
        <source>%1 refused the login. Check the user and the password. It said: %3</source>
        <translation>%1 rechazó el inicio de sesión. Compruebe el usuario y la contraseña. Respondió: %3</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the answer was complete: %3</source>
        <translation>La conexión con %1 se perdió antes de completarse la respuesta: %3</translation>
    </message>
    <message>
        <source>There is no statement to run.</source>
        <translation>No hay ninguna sentencia que ejecutar.</translation>
    </message>
    <message>
        <source>%1 takes one statement at a time. Send each by itself.</source>
        <translation>%1 admite una sola sentencia a la vez. Envíe cada una por separado.</translation>
    </message>
    <message>
        <source>%1 has no table called %3.</source>
        <translation>%1 no tiene ninguna tabla llamada %3.</translation>
    </message>
    <message>
        <source>A column has a value that no Arrow type holds (%3). Cast it to text in the query.</source>
        <translation>Una columna tiene un valor que no cabe en ningún tipo de Arrow (%3). Conviértala a texto en la consulta.</translation>
    </message>
    <message>
        <source>%1 is read-only, so this %3 statement was refused. Nothing was changed.</source>
        <translation>%1 es de solo lectura, así que se rechazó esta sentencia %3. No se cambió nada.</translation>
    </message>
    <message>
        <source>%1 is read-only, so this statement was refused for its %3. Nothing was changed. If that is a column&apos;s name, quote it.</source>
        <translation>%1 es de solo lectura, así que esta sentencia se rechazó por contener %3. No se cambió nada. Si es el nombre de una columna, póngalo entre comillas.</translation>
    </message>
    <message>
        <source>%1 is read-only, so this statement was refused: %3</source>
        <translation>%1 es de solo lectura, así que se rechazó esta sentencia: %3</translation>
    </message>
    <message>
        <source>The result has more than %3 rows, which is the limit, so none were kept. Filter or aggregate in the query.</source>
        <translation>El resultado supera el límite de %3 filas, así que no se conservó ninguna. Filtre o agregue los datos en la consulta.</translation>
    </message>
    <message>
        <source>The result has more than %3, which is the limit, so no rows were kept. Select fewer columns, or filter or aggregate in the query.</source>
        <translation>El resultado supera el límite de %3, así que no se conservó ninguna fila. Seleccione menos columnas, o filtre o agregue los datos en la consulta.</translation>
    </message>
    <message>
        <source>The connector for %1 crashed or ran out of memory. Ask for fewer rows.</source>
        <translation>El conector de %1 falló o se quedó sin memoria. Pida menos filas.</translation>
    </message>
    <message>
        <source>The statement took more than %3 s, so it was stopped.</source>
        <translation>La sentencia tardó más de %3 s, así que se detuvo.</translation>
    </message>
    <message>
        <source>The statement was stopped.</source>
        <translation>La sentencia se detuvo.</translation>
    </message>
    <message>
        <source>The connector for %1 could not run: %3</source>
        <translation>No se pudo ejecutar el conector de %1: %3</translation>
    </message>
</context>
<context>
    <name>retort::Fetch</name>
    <message>
        <source>the answer is too long</source>
        <translation>la respuesta es demasiado larga</translation>
    </message>
    <message>
        <source>no answer came in time</source>
        <translation>no llegó respuesta a tiempo</translation>
    </message>
</context>
<context>
    <name>retort::FileActions</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
    <message>
        <source>Choose where to save the files</source>
        <translation>Elegir dónde guardar los archivos</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>Guardar «%1»</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Retort does not open this file.</source>
        <translation>Retort no abre este archivo.</translation>
    </message>
    <message>
        <source>Open %1 in its own program?</source>
        <translation>¿Abrir %1 en su propio programa?</translation>
    </message>
    <message>
        <source>Retort found no macros or embedded programs in it, and nothing that loads other files. The program runs outside the sandbox, and gets a read-only copy that lasts until you quit Retort.</source>
        <translation>Retort no encontró en él macros ni programas incrustados, ni nada que cargue otros archivos. El programa se ejecuta fuera del sandbox y recibe una copia de solo lectura que dura hasta que usted salga de Retort.</translation>
    </message>
    <message>
        <source>No program could be started for %1.</source>
        <translation>No se pudo iniciar ningún programa para %1.</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Imagen copiada</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Open %1 in your browser?</source>
        <translation>¿Abrir %1 en el navegador?</translation>
    </message>
    <message>
        <source>Its scripts will run there, outside the sandbox. The browser is told to keep the page from your files and from the network. Allow the network only if the page needs it, since it could then send its data anywhere.</source>
        <translation>Sus scripts se ejecutarán allí, fuera del sandbox. Se indica al navegador que impida a la página acceder a sus archivos y a la red. Permita la red solo si la página la necesita, ya que podría enviar sus datos a cualquier parte.</translation>
    </message>
    <message>
        <source>Let this page use the network</source>
        <translation>Permitir que esta página use la red</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>No se pudo iniciar ningún navegador.</translation>
    </message>
    <message>
        <source>No file manager could be started. The folder is %1</source>
        <translation>No se pudo iniciar ningún gestor de archivos. La carpeta es %1</translation>
    </message>
</context>
<context>
    <name>retort::FileDownload</name>
    <message>
        <source>The download needs %1 more on the disk of %2, which has %3 free. Free some space, then try again.</source>
        <translation>La descarga necesita aún %1 en el disco de %2, que tiene %3 libres. Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>This file is already being downloaded. Wait for that to end, or stop it.</source>
        <translation>Este archivo ya se está descargando. Espere a que termine la descarga o deténgala.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>No se puede escribir en %1. Compruebe sus permisos y el espacio libre.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check its permissions.</source>
        <translation>No se puede escribir %1: %2. Compruebe sus permisos.</translation>
    </message>
    <message>
        <source>The server sent something other than the file. Check the network, then try again.</source>
        <translation>El servidor envió algo distinto del archivo. Compruebe la red y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The server could not resume the download. Try again to start from the beginning.</source>
        <translation>El servidor no pudo reanudar la descarga. Vuelva a intentarlo para empezar desde el principio.</translation>
    </message>
    <message>
        <source>The server refused the download (status %1). If a model has terms to accept, download it in a browser and choose the file.</source>
        <translation>El servidor rechazó la descarga (estado %1). Si un modelo exige aceptar condiciones, descárguelo en un navegador y elija el archivo.</translation>
    </message>
    <message>
        <source>The server answered the download with status %1. Try again in a while.</source>
        <translation>El servidor respondió a la descarga con el estado %1. Vuelva a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>Could not download the file: %1. Check the network, then try again.</source>
        <translation>No se pudo descargar el archivo: %1. Compruebe la red y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The server sent more than it announced, so the download was discarded. Try again.</source>
        <translation>El servidor envió más de lo anunciado, así que se descartó la descarga. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The download&apos;s checksum is not the published one, so the file was discarded. Try again.</source>
        <translation>La suma de verificación de la descarga no es la publicada, así que se descartó el archivo. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, then try again; the download resumes.</source>
        <translation>No se puede escribir %1: %2. Libere espacio y vuelva a intentarlo; la descarga se reanudará.</translation>
    </message>
    <message>
        <source>The download broke off at %1 of %2. Check the network, then try again; it resumes there.</source>
        <translation>La descarga se interrumpió en %1 de %2. Compruebe la red y vuelva a intentarlo; se reanudará ahí.</translation>
    </message>
    <message>
        <source>Cannot create %1. Check the folder&apos;s permissions, then try again.</source>
        <translation>No se puede crear %1. Compruebe los permisos de la carpeta y vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>retort::FileEffects</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is no record of the files at the end of this run, so it cannot be undone.</source>
        <translation>No hay registro de los archivos al final de esta ejecución, así que no se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>retort::FilePreview</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open a checked copy in the program that you use for such files</source>
        <translation>Abrir una copia comprobada en el programa que usa para estos archivos</translation>
    </message>
    <message>
        <source>This is a Jupyter notebook.</source>
        <translation>Este es un cuaderno de Jupyter.</translation>
    </message>
    <message>
        <source>Open as cells</source>
        <translation>Abrir como celdas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>There is no preview for this kind of file, and Retort does not open it in another program. You can save it or drag it out.</source>
        <translation>No hay vista previa para este tipo de archivo, y Retort no lo abre en otro programa. Puede guardarlo o arrastrarlo fuera.</translation>
    </message>
    <message>
        <source>A spreadsheet would run some cells as formulas.</source>
        <translation>Una hoja de cálculo ejecutaría algunas celdas como fórmulas.</translation>
    </message>
    <message>
        <source>Save them as text…</source>
        <translation>Guardarlas como texto…</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Mostrado</translation>
    </message>
    <message>
        <source>first %1 of %2</source>
        <translation>primeros %1 de %2</translation>
    </message>
    <message>
        <source>deleted; its last version</source>
        <translation>eliminado; su última versión</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>Texto copiado</translation>
    </message>
</context>
<context>
    <name>retort::FileSheet</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>Texto de %1</translation>
    </message>
    <message>
        <source>Save the file (%1)</source>
        <translation>Guardar el archivo (%1)</translation>
    </message>
    <message>
        <source>The file can no longer be read. %1</source>
        <translation>El archivo ya no se puede leer. %1</translation>
    </message>
    <message>
        <source>The file cannot be opened. %1</source>
        <translation>No se puede abrir el archivo. %1</translation>
    </message>
    <message>
        <source>The file has changed on disk since you began to edit it.</source>
        <translation>El archivo ha cambiado en el disco desde que empezó a editarlo.</translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation>Cargar esa versión</translation>
    </message>
    <message>
        <source>Not saved: %1. Your text stays here.</source>
        <translation>No se guardó: %1. Su texto sigue aquí.</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>¿Sobrescribir %1?</translation>
    </message>
    <message>
        <source>It has been changed or deleted on disk since you began to edit it. Your text takes its place.</source>
        <translation>Se ha modificado o eliminado en el disco desde que empezó a editarlo. Su texto ocupará su lugar.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
</context>
<context>
    <name>retort::FileViews</name>
    <message>
        <source>Of %1 image files, the last %2 are not shown here. They are in the workspace.</source>
        <translation>De %1 archivos de imagen, los últimos %2 no se muestran aquí. Están en el espacio de trabajo.</translation>
    </message>
    <message>
        <source>This output could not be stored.</source>
        <translation>No se pudo guardar esta salida.</translation>
    </message>
</context>
<context>
    <name>retort::FileWarnings</name>
    <message>
        <source>No version of these is kept, so what code does to them cannot be undone: %1.</source>
        <translation>No se conserva ninguna versión de lo siguiente, así que no se podrá deshacer lo que el código le haga: %1.</translation>
    </message>
    <message>
        <source>The disk has no room for a version of these, so code can read them but not change them: %1.</source>
        <translation>No hay espacio en el disco para una versión de estos archivos, así que el código puede leerlos pero no modificarlos: %1.</translation>
    </message>
</context>
<context>
    <name>retort::FilesView</name>
    <message>
        <source>Drag this file to another program</source>
        <translation>Arrastre este archivo a otro programa</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>More file actions</source>
        <translation>Más acciones de archivo</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>Archivos (%L1)</translation>
    </message>
    <message>
        <source>%1 is outside this chat&apos;s workspace.</source>
        <translation>%1 está fuera del espacio de trabajo de este chat.</translation>
    </message>
    <message>
        <source>This chat has no file named %1.</source>
        <translation>Este chat no tiene ningún archivo llamado %1.</translation>
    </message>
    <message>
        <source>Deleted by a run</source>
        <translation>Eliminado por una ejecución</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>Adjuntado</translation>
    </message>
    <message>
        <source>Made by a run</source>
        <translation>Creado por una ejecución</translation>
    </message>
    <message>
        <source>Changed by a run</source>
        <translation>Modificado por una ejecución</translation>
    </message>
    <message>
        <source>This chat&apos;s folder</source>
        <translation>Carpeta de este chat</translation>
    </message>
    <message>
        <source>Show or hide all files</source>
        <translation>Mostrar u ocultar todos los archivos</translation>
    </message>
    <message>
        <source>Edit file</source>
        <translation>Editar archivo</translation>
    </message>
    <message>
        <source>Open the file in the editor, as it is on disk now</source>
        <translation>Abrir el archivo en el editor, tal como está ahora en el disco</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>On disk now</source>
        <translation>Ahora en el disco</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Version %1/%2</source>
        <translation>Versión %1/%2</translation>
    </message>
    <message>
        <source>Choose a file to see it here. A double click opens a text file in the editor.</source>
        <translation>Elija un archivo para verlo aquí. Un doble clic abre un archivo de texto en el editor.</translation>
    </message>
    <message>
        <source>This version was not kept.</source>
        <translation>Esta versión no se conservó.</translation>
    </message>
    <message>
        <source>The file on disk has %1. To preview it, Retort keeps a copy with the chat&apos;s versions.</source>
        <translation>El archivo del disco ocupa %1. Para la vista previa, Retort conserva una copia con las versiones del chat.</translation>
    </message>
    <message>
        <source>Preview it</source>
        <translation>Ver la vista previa</translation>
    </message>
    <message>
        <source>This file is no longer on disk.</source>
        <translation>Este archivo ya no está en el disco.</translation>
    </message>
    <message>
        <source>Save all…</source>
        <translation>Guardar todo…</translation>
    </message>
    <message>
        <source>Save all as zip…</source>
        <translation>Guardar todo como zip…</translation>
    </message>
    <message numerus="yes">
        <source>Both leave out %n file(s) with no kept version</source>
        <translation>
            <numerusform>Ambas opciones omiten %n archivo sin versión conservada</numerusform>
            <numerusform>Ambas opciones omiten %n archivos sin versión conservada</numerusform>
        </translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
</context>
<context>
    <name>retort::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin resultados</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n reemplazo</numerusform>
            <numerusform>%n reemplazos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::FirstRows</name>
    <message>
        <source>Columns and first rows</source>
        <translation>Columnas y primeras filas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Entero</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Fecha y hora</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Vacíos</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Tipo de %1</translation>
    </message>
</context>
<context>
    <name>retort::FirstRunPage</name>
    <message>
        <source>Welcome to Retort</source>
        <translation>Le damos la bienvenida a Retort</translation>
    </message>
    <message>
        <source>The sandbox works. Code sees only the files you attach, and you are asked before it reaches the network.</source>
        <translation>El sandbox funciona. El código solo ve los archivos que adjunte, y se le preguntará antes de que acceda a la red.</translation>
    </message>
    <message>
        <source>Go on without a model</source>
        <translation>Continuar sin modelo</translation>
    </message>
    <message>
        <source>Chat with this model</source>
        <translation>Chatear con este modelo</translation>
    </message>
    <message>
        <source>Windows has no built-in sandbox. After the model, you choose where code runs: in Docker Desktop or Podman, in the E2B cloud, or unconfined on this computer.</source>
        <translation>Windows no tiene un sandbox integrado. Después del modelo, elegirá dónde se ejecuta el código: en Docker Desktop o Podman, en la nube de E2B o sin aislar en esta máquina.</translation>
    </message>
    <message>
        <source>A model writes the code, you review it, and a sandbox runs it. First, choose the model.</source>
        <translation>Un modelo escribe el código, usted lo revisa y un sandbox lo ejecuta. Primero, elija el modelo.</translation>
    </message>
    <message>
        <source>The model is chosen. The chat opens as soon as Python is installed.</source>
        <translation>El modelo está elegido. El chat se abrirá en cuanto Python esté instalado.</translation>
    </message>
    <message>
        <source>Go on without installing Python</source>
        <translation>Continuar sin instalar Python</translation>
    </message>
    <message>
        <source>%1 (best for this computer)</source>
        <translation>%1 (el mejor para esta máquina)</translation>
    </message>
    <message>
        <source>Use a GGUF file that I have…</source>
        <translation>Usar un archivo GGUF propio…</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelos (*.gguf)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Elegir un archivo de modelo</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En esta máquina</translation>
    </message>
    <message>
        <source>Download an open model once. It needs no account, and your data stays here. It is slower and less able than the large hosted models.</source>
        <translation>Descargue una sola vez un modelo abierto. No requiere cuenta y sus datos se quedan aquí. Es más lento y menos capaz que los grandes modelos alojados.</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Usar este modelo</translation>
    </message>
    <message>
        <source>With a key or a server</source>
        <translation>Con una clave o un servidor</translation>
    </message>
    <message>
        <source>The server gets your messages, the first lines of attached files, and what code prints or draws.</source>
        <translation>El servidor recibe sus mensajes, las primeras líneas de los archivos adjuntos y lo que el código imprime o dibuja.</translation>
    </message>
</context>
<context>
    <name>retort::FlagList</name>
    <message>
        <source>Warnings and notes</source>
        <translation>Advertencias y notas</translation>
    </message>
</context>
<context>
    <name>retort::GgufFile</name>
    <message>
        <source>Cannot read the model file %1. Check its name and permissions.</source>
        <translation>No se puede leer el archivo de modelo %1. Compruebe su nombre y sus permisos.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF model. Choose a .gguf file, or download it again.</source>
        <translation>%1 no es un modelo GGUF. Elija un archivo .gguf o vuelva a descargarlo.</translation>
    </message>
    <message>
        <source>This model needs about %1 of memory and this computer has %2, so it may be very slow or fail to start. A smaller model or a hosted one will do better.</source>
        <translation>Este modelo necesita unos %1 de memoria y esta máquina tiene %2, así que puede ir muy lento o no iniciarse. Irá mejor un modelo más pequeño o uno alojado.</translation>
    </message>
</context>
<context>
    <name>retort::GrantedDatabases</name>
    <message>
        <source>This chat has no database called “%1”.</source>
        <translation>Este chat no tiene ninguna base de datos llamada «%1».</translation>
    </message>
    <message>
        <source>The user can give it one, in the window or with --connect.</source>
        <translation>El usuario puede asignarle una, en la ventana o con --connect.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Tiene: %1.</translation>
    </message>
    <message>
        <source>%1 is in the chat&apos;s folder, but behind a link, which code could have made. Connect to the file itself.</source>
        <translation>%1 está en la carpeta del chat, pero tras un enlace que podría haber creado el código. Conéctese al propio archivo.</translation>
    </message>
</context>
<context>
    <name>retort::GridCopier</name>
    <message>
        <source>At most %L1 cells can be copied at once. Select or filter fewer.</source>
        <translation>Se pueden copiar como máximo %L1 celdas a la vez. Seleccione menos o filtre.</translation>
    </message>
    <message>
        <source>These cells hold too much text to copy at once. Select fewer.</source>
        <translation>Estas celdas tienen demasiado texto para copiarlo de una vez. Seleccione menos.</translation>
    </message>
</context>
<context>
    <name>retort::GridFilter</name>
    <message>
        <source>Column to filter</source>
        <translation>Columna que filtrar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter: text, =exact, &gt;10</source>
        <translation>Filtro: texto, =exacto, &gt;10</translation>
    </message>
    <message>
        <source>Text finds the cells that contain it.
=, !=, &lt;, &lt;=, &gt; and &gt;= compare, and 10..20 is a range.
= alone finds the empty cells, and != alone all others.</source>
        <translation>Un texto busca las celdas que lo contienen.
=, !=, &lt;, &lt;=, &gt; y &gt;= comparan, y 10..20 es un intervalo.
= sin más busca las celdas vacías, y != sin más, todas las demás.</translation>
    </message>
    <message>
        <source>Remove the filters of all columns</source>
        <translation>Quitar los filtros de todas las columnas</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Todas las columnas</translation>
    </message>
</context>
<context>
    <name>retort::GridModel</name>
    <message>
        <source>missing</source>
        <translation>vacío</translation>
    </message>
</context>
<context>
    <name>retort::GridSource</name>
    <message>
        <source>Reading was stopped.</source>
        <translation>Se detuvo la lectura.</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the dates in %2. Write one as 2024-12-31.</source>
        <translation>El filtro «%1» no sirve para las fechas de %2. Escriba la fecha como 2024-12-31.</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the numbers in %2. Write one with no thousands separator.</source>
        <translation>El filtro «%1» no sirve para los números de %2. Escriba el número sin separador de miles.</translation>
    </message>
</context>
<context>
    <name>retort::GridTable</name>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
</context>
<context>
    <name>retort::Help</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Send the message</source>
        <translation>Enviar el mensaje</translation>
    </message>
    <message>
        <source>New line in the message</source>
        <translation>Nueva línea en el mensaje</translation>
    </message>
    <message>
        <source>Read the chat message by message</source>
        <translation>Leer el chat mensaje a mensaje</translation>
    </message>
    <message>
        <source>Select messages</source>
        <translation>Seleccionar mensajes</translation>
    </message>
    <message>
        <source>Fold or unfold in the editor</source>
        <translation>Plegar o desplegar en el editor</translation>
    </message>
    <message>
        <source>Stop, or else hide the side panel</source>
        <translation>Detener o, si no, ocultar el panel lateral</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>Salir del editor</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>A model writes code, you review it, and a sandbox runs it.</source>
        <translation>Un modelo escribe código, usted lo revisa y un sandbox lo ejecuta.</translation>
    </message>
    <message>
        <source>Chats and settings are kept in %1.</source>
        <translation>Los chats y los ajustes se guardan en %1.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software libre con licencia MIT, creado con Qt %1.</translation>
    </message>
    <message>
        <source>These languages are model-translated, and may have mistakes: %1.</source>
        <translation>Estos idiomas los tradujo un modelo y pueden tener errores: %1.</translation>
    </message>
    <message>
        <source>About Retort</source>
        <translation>Acerca de Retort</translation>
    </message>
</context>
<context>
    <name>retort::History</name>
    <message>
        <source>A message may have %L1 characters. Attach longer text as a file.</source>
        <translation>Un mensaje puede tener %L1 caracteres. Adjunte el texto más largo como archivo.</translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation>Espere a que termine el paso actual o deténgalo.</translation>
    </message>
    <message>
        <source>Code has run in another version of this chat. Files and variables are as it left them.</source>
        <translation>Se ejecutó código en otra versión de este chat. Los archivos y las variables están como los dejó.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>El mensaje está vacío.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Restoring files…</source>
        <translation>Restaurando archivos…</translation>
    </message>
    <message>
        <source>Retort tries again before the chat goes on.</source>
        <translation>Retort volverá a intentarlo antes de que el chat continúe.</translation>
    </message>
    <message>
        <source>The chat and its files did not go back.</source>
        <translation>El chat y sus archivos no retrocedieron.</translation>
    </message>
</context>
<context>
    <name>retort::HistoryDialog</name>
    <message>
        <source>Run again</source>
        <translation>Ejecutar de nuevo</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Abrir en el borrador</translation>
    </message>
    <message>
        <source>History of what was run</source>
        <translation>Historial de ejecuciones</translation>
    </message>
    <message>
        <source>Search the code</source>
        <translation>Buscar en el código</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Failed · %1</source>
        <translation>Falló · %1</translation>
    </message>
    <message>
        <source>No code has run in this chat yet.</source>
        <translation>Aún no se ha ejecutado código en este chat.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
</context>
<context>
    <name>retort::HistoryFile</name>
    <message>
        <source>its latest changes cannot be read</source>
        <translation>no se pueden leer sus últimos cambios</translation>
    </message>
    <message>
        <source>a part of it cannot be read</source>
        <translation>no se puede leer una parte</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer Retort. Update Retort to open it, or set RETORT_HOME to another folder.</source>
        <translation>El historial de %1 es de un Retort más reciente. Actualice Retort para abrirlo, o defina RETORT_HOME con otra carpeta.</translation>
    </message>
    <message>
        <source>its tables do not fit its version</source>
        <translation>sus tablas no corresponden a su versión</translation>
    </message>
    <message>
        <source>The history in %1 is from before Retort&apos;s first release, and cannot be opened. Move it away, or set RETORT_HOME to another folder.</source>
        <translation>El historial de %1 es anterior a la primera versión de Retort y no se puede abrir. Muévalo a otro lugar o defina RETORT_HOME con otra carpeta.</translation>
    </message>
    <message>
        <source>it fails SQLite&apos;s check</source>
        <translation>no supera la comprobación de SQLite</translation>
    </message>
    <message>
        <source>The history in %1 is damaged (%2), so nothing more is written to it. Start Retort&apos;s window again to repair it, or run “retort chats repair”.</source>
        <translation>El historial de %1 está dañado (%2), así que no se escribe nada más en él. Vuelva a iniciar la ventana de Retort para repararlo, o ejecute «retort chats repair».</translation>
    </message>
    <message>
        <source>The history in %1 is read-only. Make it writable, or set RETORT_HOME.</source>
        <translation>El historial de %1 es de solo lectura. Dele permiso de escritura o defina RETORT_HOME.</translation>
    </message>
    <message>
        <source>Cannot write the history in %1: %2. Free some disk space and try again.</source>
        <translation>No se puede escribir el historial en %1: %2. Libere espacio en disco y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Cannot open the history in %1: %2. Check that you may write there, and that the disk is not full.</source>
        <translation>No se puede abrir el historial de %1: %2. Compruebe que puede escribir allí y que el disco no está lleno.</translation>
    </message>
    <message>
        <source>Another program is holding the history in %1. Close it, or try again.</source>
        <translation>Otro programa tiene bloqueado el historial de %1. Cierre ese programa o vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Cannot use the history in %1: %2</source>
        <translation>No se puede usar el historial de %1: %2</translation>
    </message>
    <message>
        <source>The history was repaired, and does not say whether this code ran. Retort has not run it since.</source>
        <translation>El historial se reparó y no indica si este código se ejecutó. No se volvió a ejecutar.</translation>
    </message>
    <message>
        <source>There is no history in %1, so nothing was changed.</source>
        <translation>No hay ningún historial en %1, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The history is not damaged, so nothing was changed.</source>
        <translation>El historial no está dañado, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>Cannot copy %1 to repair it. Free three times its size on that disk.</source>
        <translation>No se puede copiar %1 para repararlo. Libere el triple de su tamaño en ese disco.</translation>
    </message>
    <message>
        <source>Another Retort has the history open. Close it, and try again.</source>
        <translation>Otro Retort tiene abierto el historial. Cierre ese Retort y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Cannot replace %1. A copy of it is in %2.</source>
        <translation>No se puede reemplazar %1. Hay una copia en %2.</translation>
    </message>
    <message>
        <source>No chat could be read, so the history starts empty. The damaged files are kept in %1.</source>
        <translation>No se pudo leer ningún chat, así que el historial empieza vacío. Los archivos dañados se conservan en %1.</translation>
    </message>
    <message numerus="yes">
        <source>The history was repaired, and has %n chat(s). The damaged files are kept in %1.</source>
        <translation>
            <numerusform>El historial se reparó y tiene %n chat. Los archivos dañados se conservan en %1.</numerusform>
            <numerusform>El historial se reparó y tiene %n chats. Los archivos dañados se conservan en %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::HostsChoice</name>
    <message>
        <source>Allow the hosts that the code reached before</source>
        <translation>Permitir los hosts a los que el código accedió antes</translation>
    </message>
</context>
<context>
    <name>retort::HttpListener</name>
    <message>
        <source>Cannot listen on port %1 of %2: %3. Choose another with --port or --host.</source>
        <translation>No se puede escuchar en el puerto %1 de %2: %3. Elija otro con --port o --host.</translation>
    </message>
    <message>
        <source>No such address</source>
        <translation>No existe esa dirección</translation>
    </message>
</context>
<context>
    <name>retort::HttpModel</name>
    <message>
        <source>Reading the chat: %1 %</source>
        <translation>Leyendo el chat: %1 %</translation>
    </message>
    <message>
        <source>%1 lists no chat model. Load one there, name one, or check the base URL.</source>
        <translation>%1 no lista ningún modelo de chat. Cargue uno allí, indique uno o compruebe la URL base.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 seconds. Check that the server is working, then try again.</source>
        <translation>%1 no envió nada en %2 segundos. Compruebe que el servidor funciona y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Waiting for your Azure login…</source>
        <translation>Esperando su inicio de sesión en Azure…</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>Esperando a que %1 responda…</translation>
    </message>
    <message>
        <source>%1 has the request. Waiting for the model&apos;s first word…</source>
        <translation>%1 tiene la solicitud. Esperando la primera palabra del modelo…</translation>
    </message>
    <message>
        <source>Waiting for the rest of the reply from %1…</source>
        <translation>Esperando el resto de la respuesta de %1…</translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s: %4</source>
        <translation>Reintento %1 de %2 en %3 s: %4</translation>
    </message>
</context>
<context>
    <name>retort::ImagePreview</name>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>retort::InputBar</name>
    <message>
        <source>The running code asks for input</source>
        <translation>El código en ejecución pide una entrada</translation>
    </message>
    <message>
        <source>Answer to the code</source>
        <translation>Respuesta al código</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Don&apos;t answer</source>
        <translation>No responder</translation>
    </message>
    <message>
        <source>The code gets an error in place of an answer.</source>
        <translation>El código recibe un error en lugar de una respuesta.</translation>
    </message>
    <message>
        <source>This is not Retort asking. The code gets what you type, and could print or keep it.</source>
        <translation>No es Retort quien pregunta. El código recibe lo que usted escriba y podría imprimirlo o guardarlo.</translation>
    </message>
    <message>
        <source>Your answer appears in the output, which the model reads.</source>
        <translation>Su respuesta aparece en la salida, que el modelo lee.</translation>
    </message>
</context>
<context>
    <name>retort::InputMatch</name>
    <message>
        <source>%1 could take the place of any of %2. Give it the name of the one that is meant.</source>
        <translation>%1 podría sustituir a cualquiera de estos: %2. Póngale el nombre del que corresponda.</translation>
    </message>
    <message>
        <source>No input is left for %1 to take the place of. The chat&apos;s inputs are %2.</source>
        <translation>No queda ninguna entrada a la que %1 pueda sustituir. Las entradas del chat son %2.</translation>
    </message>
    <message>
        <source>%1 has another format than the chat&apos;s inputs, %2, so the code could not read it.</source>
        <translation>%1 tiene un formato distinto del de las entradas del chat, %2, así que el código no podría leerlo.</translation>
    </message>
    <message>
        <source>The separator was %1 and is now %2.</source>
        <translation>El separador era %1 y ahora es %2.</translation>
    </message>
    <message>
        <source>The encoding was %1 and is now %2.</source>
        <translation>La codificación era %1 y ahora es %2.</translation>
    </message>
    <message>
        <source>The decimal mark was %1 and is now %2.</source>
        <translation>El separador decimal era %1 y ahora es %2.</translation>
    </message>
    <message>
        <source>Dates were written as %1 and are now written as %2.</source>
        <translation>Las fechas se escribían como %1 y ahora como %2.</translation>
    </message>
    <message>
        <source>The table was on the sheet %1 and is now on %2.</source>
        <translation>La tabla estaba en la hoja %1 y ahora está en %2.</translation>
    </message>
    <message>
        <source>Only one of the two has a header row.</source>
        <translation>Solo uno de los dos tiene fila de encabezado.</translation>
    </message>
    <message>
        <source>The header was in row %1 and is now in row %2.</source>
        <translation>El encabezado estaba en la fila %1 y ahora está en la fila %2.</translation>
    </message>
    <message>
        <source>Rows that hold no data, such as totals or notes, are not where they were.</source>
        <translation>Las filas sin datos, como totales o notas, no están donde estaban.</translation>
    </message>
    <message>
        <source>The column %1 is missing, and %2 is in its place.</source>
        <translation>Falta la columna %1, y en su lugar está %2.</translation>
    </message>
    <message>
        <source>These columns are missing: %1.</source>
        <translation>Faltan estas columnas: %1.</translation>
    </message>
    <message>
        <source>These columns hold another type of value now: %1.</source>
        <translation>Estas columnas tienen ahora otro tipo de valor: %1.</translation>
    </message>
    <message>
        <source>These columns are new: %1.</source>
        <translation>Estas columnas son nuevas: %1.</translation>
    </message>
    <message>
        <source>The columns are not in the same places.</source>
        <translation>Las columnas no están en las mismas posiciones.</translation>
    </message>
    <message>
        <source>This chat started from no files, so new data has nothing to take the place of.</source>
        <translation>Este chat empezó sin archivos, así que los datos nuevos no tienen nada que sustituir.</translation>
    </message>
    <message>
        <source>No columns were compared, since the original could not be read as a table.</source>
        <translation>No se compararon columnas, porque el original no se pudo leer como tabla.</translation>
    </message>
    <message>
        <source>It cannot be read as a table.</source>
        <translation>No se puede leer como tabla.</translation>
    </message>
    <message>
        <source>The sheet %1 is missing, or holds no table.</source>
        <translation>La hoja %1 falta o no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>Hoja %1: %2</translation>
    </message>
    <message>
        <source>The sheet %1 is no longer the first.</source>
        <translation>La hoja %1 ya no es la primera.</translation>
    </message>
</context>
<context>
    <name>retort::Inspector</name>
    <message>
        <source>Name one file: retort inspect FILE</source>
        <translation>Indique un archivo: retort inspect ARCHIVO</translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation>Leyendo, %1%</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>Give %1</source>
        <comment>command-line options</comment>
        <translation>Indique %1</translation>
    </message>
    <message>
        <source>or</source>
        <translation>o</translation>
    </message>
</context>
<context>
    <name>retort::InstructionFile</name>
    <message>
        <source>A skill&apos;s name has up to %1 small letters, digits and single hyphens.</source>
        <translation>El nombre de una habilidad tiene hasta %1 letras minúsculas, dígitos y guiones no consecutivos.</translation>
    </message>
    <message>
        <source>It must begin with a name and a description between two lines of ---.</source>
        <translation>Debe empezar con «name» y «description» entre dos líneas de ---.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Its name must be that of its folder, %1.</source>
        <translation>Su nombre debe ser el de su carpeta, %1.</translation>
    </message>
    <message>
        <source>It needs a description of up to %L1 characters.</source>
        <translation>Necesita una descripción de hasta %L1 caracteres.</translation>
    </message>
    <message>
        <source>Not approved yet</source>
        <translation>Aún sin aprobar</translation>
    </message>
    <message>
        <source>Changed since you last saw it</source>
        <translation>Ha cambiado desde la última vez que lo vio</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobado</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>No se usa</translation>
    </message>
    <message>
        <source>It is larger than %L1 KiB.</source>
        <translation>Ocupa más de %L1 KiB.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>No es texto UTF-8. Guárdelo como UTF-8.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 skills are used, so neither this nor any later one.</source>
        <translation>Solo se usan las primeras %1 habilidades, así que ni esta ni las posteriores.</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsBanner</name>
    <message>
        <source>The skill %1</source>
        <translation>La habilidad %1</translation>
    </message>
    <message numerus="yes">
        <source>This folder has %n file(s) of instructions that you have not approved.</source>
        <translation>
            <numerusform>Esta carpeta tiene %n archivo de instrucciones que usted no ha aprobado.</numerusform>
            <numerusform>Esta carpeta tiene %n archivos de instrucciones que usted no ha aprobado.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 ha cambiado.</translation>
    </message>
    <message>
        <source>%1 has instructions for the model.</source>
        <translation>%1 tiene instrucciones para el modelo.</translation>
    </message>
    <message>
        <source>The model gets only what you approve.</source>
        <translation>El modelo solo recibe lo que usted apruebe.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsCommand</name>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>%1 has no AGENTS.md and no skills.</source>
        <translation>%1 no tiene AGENTS.md ni habilidades.</translation>
    </message>
    <message>
        <source>No usable file has the hash “%1”. It may have changed: look at it again.</source>
        <translation>Ningún archivo utilizable tiene el hash «%1». Puede haber cambiado: vuelva a revisarlo.</translation>
    </message>
    <message>
        <source>To approve it: --approve %1</source>
        <translation>Para aprobarlo: --approve %1</translation>
    </message>
    <message>
        <source>Give these instructions to the model? [y]es, [n]o, or Enter to decide later </source>
        <translation>¿Dar estas instrucciones al modelo? [y] sí, [n] no, o Intro para decidir más tarde </translation>
    </message>
</context>
<context>
    <name>retort::InstructionsDialog</name>
    <message>
        <source>The project&apos;s instructions</source>
        <translation>Instrucciones del proyecto</translation>
    </message>
    <message>
        <source>Files of instructions</source>
        <translation>Archivos de instrucciones</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>This folder has no AGENTS.md, and no skills in .agents/skills.</source>
        <translation>Esta carpeta no tiene AGENTS.md, ni habilidades en .agents/skills.</translation>
    </message>
    <message>
        <source>The model follows what you approve, in all chats of this folder. Anybody who can write here may have written it, so read it first. If it changes, you are asked again.</source>
        <translation>El modelo sigue lo que usted apruebe, en todos los chats de esta carpeta. Puede haberlo escrito cualquiera con permiso para escribir aquí, así que léalo primero. Si cambia, se le volverá a preguntar.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Skill: %1</source>
        <translation>Habilidad: %1</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>No se puede usar</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n línea</numerusform>
            <numerusform>%1 · %n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>This text has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation>Este texto tiene caracteres invisibles, que se muestran como ⟦U+200B⟧.</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>No usar</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsForm</name>
    <message>
        <source>Your instructions</source>
        <translation>Sus instrucciones</translation>
    </message>
    <message>
        <source>Such as: Our financial year begins in April. Give amounts in thousands of euros.</source>
        <translation>Por ejemplo: Nuestro ejercicio fiscal empieza en abril. Da los importes en miles de euros.</translation>
    </message>
    <message>
        <source>The model is given this in every chat, from its next answer on. What holds for just one project belongs in a file named AGENTS.md in its folder.</source>
        <translation>El modelo recibe esto en todos los chats, a partir de su próxima respuesta. Lo que solo vale para un proyecto va en un archivo llamado AGENTS.md en su carpeta.</translation>
    </message>
</context>
<context>
    <name>retort::Job</name>
    <message>
        <source>The step failed.</source>
        <translation>El paso falló.</translation>
    </message>
</context>
<context>
    <name>retort::Kernel</name>
    <message>
        <source>Native code used memory wrongly.</source>
        <translation>El código nativo usó la memoria de forma incorrecta.</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>Se quedó sin memoria.</translation>
    </message>
    <message>
        <source>A library needs instructions that this processor lacks.</source>
        <translation>Una biblioteca necesita instrucciones que este procesador no tiene.</translation>
    </message>
    <message>
        <source>Its stack overflowed, as it does in an endless recursion.</source>
        <translation>Su pila se desbordó, como ocurre en una recursión infinita.</translation>
    </message>
    <message>
        <source>A library that it needs is missing or incompatible.</source>
        <translation>Una biblioteca que necesita falta o no es compatible.</translation>
    </message>
    <message>
        <source>It was ended by Ctrl+C.</source>
        <translation>Finalizó por Ctrl+C.</translation>
    </message>
    <message>
        <source>Native code aborted it.</source>
        <translation>El código nativo lo abortó.</translation>
    </message>
    <message>
        <source>The %1 process crashed with status 0x%2. %3</source>
        <translation>El proceso de %1 falló con el estado 0x%2. %3</translation>
    </message>
    <message>
        <source>The %1 process ended with exit status %2.</source>
        <translation>El proceso de %1 finalizó con el código de salida %2.</translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2.</source>
        <translation>El proceso de %1 finalizó por la señal %2.</translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2 (%3).</source>
        <translation>El proceso de %1 finalizó por la señal %2 (%3).</translation>
    </message>
    <message>
        <source>The sandbox is not ready to run code. Try again.</source>
        <translation>El sandbox no está listo para ejecutar código. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 is not available in this sandbox. Use one of: %2.</source>
        <translation>%1 no está disponible en este sandbox. Use uno de estos: %2.</translation>
    </message>
    <message>
        <source>Before this run: %1</source>
        <translation>Antes de esta ejecución: %1</translation>
    </message>
    <message>
        <source>The code was stopped before it finished.</source>
        <translation>El código se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>The sandbox sent a message that made no sense, so it was ended.</source>
        <translation>El sandbox envió un mensaje sin sentido, así que se cerró.</translation>
    </message>
    <message>
        <source>This Python lacks IPython %1, and Retort&apos;s own copy, retort-ipython.zip, is missing. Install Retort again.</source>
        <translation>Este Python no tiene IPython %1, y falta la copia propia de Retort, retort-ipython.zip. Vuelva a instalar Retort.</translation>
    </message>
    <message>
        <source>%1 The %2 variables are gone.</source>
        <translation>%1 Se perdieron las variables de %2.</translation>
    </message>
    <message>
        <source>%1 All variables are gone.</source>
        <translation>%1 Se perdieron todas las variables.</translation>
    </message>
    <message>
        <source>It could not be killed alone, so the whole sandbox was ended.</source>
        <translation>No se pudo terminar por separado, así que se cerró todo el sandbox.</translation>
    </message>
</context>
<context>
    <name>retort::KernelRun</name>
    <message>
        <source>The code was stopped at its time limit of %1 s. Do less at a time, or raise the limit.</source>
        <translation>El código se detuvo al llegar a su límite de %1 s. Haga menos cada vez o aumente el límite.</translation>
    </message>
    <message>
        <source>The code is longer than %1 MiB. Put its data in a file.</source>
        <translation>El código ocupa más de %1 MiB. Ponga sus datos en un archivo.</translation>
    </message>
    <message>
        <source>Preparing %1 for its first use…</source>
        <translation>Preparando %1 para su primer uso…</translation>
    </message>
    <message>
        <source>It did not react to the interrupt, so its process was killed.</source>
        <translation>No reaccionó a la interrupción, así que se terminó su proceso.</translation>
    </message>
</context>
<context>
    <name>retort::Keys</name>
    <message>
        <source>No keychain could store the key or password, so it is kept in memory until Retort quits. (%1)</source>
        <translation>Ningún llavero pudo guardar la clave o contraseña, así que queda en memoria hasta que Retort se cierre. (%1)</translation>
    </message>
</context>
<context>
    <name>retort::LayerCopier</name>
    <message>
        <source>they are too many or too large</source>
        <translation>son demasiados o demasiado grandes</translation>
    </message>
    <message>
        <source>The chat&apos;s packages could not be copied: %1.</source>
        <translation>No se pudieron copiar los paquetes del chat: %1.</translation>
    </message>
</context>
<context>
    <name>retort::LeftOutRows</name>
    <message>
        <source>Rows that are left out</source>
        <translation>Filas omitidas</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>Encabezado repetido</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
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
        <translation>Todos</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Sin tope</translation>
    </message>
    <message>
        <source>messages, instead of a summary</source>
        <translation>mensajes, en vez de un resumen</translation>
    </message>
    <message>
        <source>Off: older messages become a summary</source>
        <translation>Desactivado: los mensajes antiguos se resumen</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Aprobación</translation>
    </message>
    <message>
        <source>Time for each run</source>
        <translation>Tiempo por ejecución</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Núcleos de CPU</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>Model requests per message</source>
        <translation>Solicitudes al modelo por mensaje</translation>
    </message>
    <message>
        <source>Tokens per chat</source>
        <translation>Tokens por chat</translation>
    </message>
    <message>
        <source>Send only the last</source>
        <translation>Enviar solo los últimos</translation>
    </message>
</context>
<context>
    <name>retort::LivePageView</name>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Save as picture…</source>
        <translation>Guardar como imagen…</translation>
    </message>
    <message>
        <source>Save as page…</source>
        <translation>Guardar como página…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Esc leaves the page</source>
        <translation>Esc sale de la página</translation>
    </message>
    <message>
        <source>Press Enter to use the keyboard here</source>
        <translation>Pulse Intro para usarla con el teclado</translation>
    </message>
    <message>
        <source>%1wheel works here</source>
        <translation>Aquí funciona %1rueda</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>Imagen copiada</translation>
    </message>
    <message>
        <source>The page has not been drawn, so there is no picture of it.</source>
        <translation>La página no se ha dibujado, así que no hay imagen de ella.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>retort::LiveVariables</name>
    <message>
        <source>%1: %2 to %3 rows</source>
        <translation>%1: de %2 a %3 filas</translation>
    </message>
    <message>
        <source>%1: 1 more missing value in %2</source>
        <translation>%1: 1 valor vacío más en %2</translation>
    </message>
    <message>
        <source>%1: %2 more missing values in %3</source>
        <translation>%1: %2 valores vacíos más en %3</translation>
    </message>
    <message>
        <source>%1: more missing values in other columns (%2)</source>
        <translation>%1: más valores vacíos en otras columnas (%2)</translation>
    </message>
    <message>
        <source>The sandbox has ended, and its variables are gone.</source>
        <translation>El sandbox se cerró y sus variables se perdieron.</translation>
    </message>
    <message>
        <source>Another table was opened.</source>
        <translation>Se abrió otra tabla.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>%1 takes more than %2. Put a part of it into a variable, and open that.</source>
        <translation>%1 ocupa más de %2. Ponga una parte en una variable y abra esa.</translation>
    </message>
    <message>
        <source>There is no table called %1 any more. Run the code that makes it again.</source>
        <translation>Ya no hay una tabla llamada %1. Vuelva a ejecutar el código que la crea.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>No se puede abrir %1: %2</translation>
    </message>
    <message>
        <source>Copying %1 was cut short, perhaps for lack of memory.</source>
        <translation>La copia de %1 se interrumpió, quizá por falta de memoria.</translation>
    </message>
</context>
<context>
    <name>retort::LocalChoice</name>
    <message>
        <source>%1 to download. For computers with %2 GB of memory or more.</source>
        <translation>Descarga de %1. Para máquinas con %2 GB de memoria o más.</translation>
    </message>
    <message>
        <source>Standard model</source>
        <translation>Modelo estándar</translation>
    </message>
    <message>
        <source>Larger, more able model</source>
        <translation>Modelo más grande y capaz</translation>
    </message>
</context>
<context>
    <name>retort::LocalModel</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation>El modelo integrado se cerró. Vuelva a iniciar Retort.</translation>
    </message>
    <message>
        <source>The model %1 is not downloaded yet. Download it in the settings, or with “retort run --provider local” in a terminal.</source>
        <translation>El modelo %1 aún no está descargado. Descárguelo en los ajustes o con «retort run --provider local» en una terminal.</translation>
    </message>
    <message>
        <source>There is no model file %1. Name a .gguf file, or a model on the hub as owner/repository:quantisation.</source>
        <translation>No existe el archivo de modelo %1. Indique un archivo .gguf o un modelo del hub como propietario/repositorio:cuantización.</translation>
    </message>
</context>
<context>
    <name>retort::LocalModelStatus</name>
    <message>
        <source>Test measures its speed.</source>
        <translation>«Probar» mide su velocidad.</translation>
    </message>
    <message>
        <source>Measuring the model&apos;s speed…</source>
        <translation>Midiendo la velocidad del modelo…</translation>
    </message>
</context>
<context>
    <name>retort::LocalSandbox</name>
    <message>
        <source>Retort runs as root, so code can change the permissions of devices such as /dev/null. Run it as an ordinary user.</source>
        <translation>Retort se ejecuta como root, así que el código puede cambiar los permisos de dispositivos como /dev/null. Ejecútelo como usuario normal.</translation>
    </message>
</context>
<context>
    <name>retort::LocalServer</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation>El modelo integrado se cerró. Vuelva a iniciar Retort.</translation>
    </message>
    <message>
        <source>Waiting for the built-in model to answer another chat…</source>
        <translation>Esperando a que el modelo integrado responda a otro chat…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Cargando el modelo…</translation>
    </message>
    <message>
        <source>The built-in model needs llama-server, which is not installed. Download it in the settings, or with “retort setup” in a terminal.</source>
        <translation>El modelo integrado necesita llama-server, que no está instalado. Descárguelo en los ajustes o con «retort setup» en una terminal.</translation>
    </message>
    <message>
        <source>Getting a build of llama.cpp that suits this computer…</source>
        <translation>Obteniendo una compilación de llama.cpp adecuada para esta máquina…</translation>
    </message>
    <message>
        <source>The built-in model was not ready after %1 minutes. Close other programs to free memory, or choose a smaller model.</source>
        <translation>El modelo integrado no estaba listo tras %1 minutos. Cierre otros programas para liberar memoria o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>The graphics card could not load the model. Loading it for the processor…</source>
        <translation>La tarjeta gráfica no pudo cargar el modelo. Cargándolo para el procesador…</translation>
    </message>
    <message>
        <source>Could not start %1: %2. Install llama-server again.</source>
        <translation>No se pudo iniciar %1: %2. Vuelva a instalar llama-server.</translation>
    </message>
    <message>
        <source>The built-in model&apos;s server stopped unexpectedly, perhaps for lack of memory. Try again to restart it; if this repeats, close other programs or choose a smaller model.</source>
        <translation>El servidor del modelo integrado se detuvo inesperadamente, quizá por falta de memoria. Vuelva a intentarlo para reiniciarlo; si se repite, cierre otros programas o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>llama-server could not load %1.%2 If the file is damaged, delete it and download it again; else choose a smaller or more common model.</source>
        <translation>llama-server no pudo cargar %1.%2 Si el archivo está dañado, elimínelo y vuelva a descargarlo; si no, elija un modelo más pequeño o más común.</translation>
    </message>
    <message>
        <source>It said: “%1”</source>
        <translation>Respondió: «%1»</translation>
    </message>
</context>
<context>
    <name>retort::LocalSetup</name>
    <message>
        <source>%1, from %2.</source>
        <translation>%1, desde %2.</translation>
    </message>
    <message>
        <source>llama.cpp, which runs the model, from %1.</source>
        <translation>llama.cpp, que ejecuta el modelo, desde %1.</translation>
    </message>
    <message>
        <source>%1 from %2, and llama.cpp, which runs it, from %3.</source>
        <translation>%1 desde %2, y llama.cpp, que lo ejecuta, desde %3.</translation>
    </message>
</context>
<context>
    <name>retort::LocalStatus</name>
    <message>
        <source>%1 does not start, or is too old. “retort setup” gets another.</source>
        <translation>%1 no se inicia o es demasiado antiguo. «retort setup» obtiene otro.</translation>
    </message>
    <message>
        <source>Runs on the graphics card: %1.</source>
        <translation>Se ejecuta en la tarjeta gráfica: %1.</translation>
    </message>
    <message>
        <source>Runs on the processor.</source>
        <translation>Se ejecuta en el procesador.</translation>
    </message>
    <message>
        <source>Runs on the processor, with %1.</source>
        <translation>Se ejecuta en el procesador, con %1.</translation>
    </message>
    <message>
        <source>The graphics card (%1) could not load the model.</source>
        <translation>La tarjeta gráfica (%1) no pudo cargar el modelo.</translation>
    </message>
    <message>
        <source>This llama-server is slow, because it does not use the processor&apos;s %1. Run “retort setup” where llama.cpp&apos;s releases can be reached, or put one that was compiled on this computer on the PATH.</source>
        <translation>Este llama-server es lento porque no usa %1 del procesador. Ejecute «retort setup» donde haya acceso a las versiones de llama.cpp, o ponga en el PATH uno compilado en esta máquina.</translation>
    </message>
    <message>
        <source>Reads %1 and writes %2 tokens a second.</source>
        <translation>Lee %1 y escribe %2 tokens por segundo.</translation>
    </message>
</context>
<context>
    <name>retort::MainWindow</name>
    <message>
        <source>Chats take %1 on disk, more than your limit of %2.</source>
        <translation>Los chats ocupan %1 en disco, más que su límite de %2.</translation>
    </message>
    <message>
        <source>Free space…</source>
        <translation>Liberar espacio…</translation>
    </message>
    <message>
        <source>Quit Retort?</source>
        <translation>¿Salir de Retort?</translation>
    </message>
    <message>
        <source>The latest part of a chat could not be saved and may be lost.</source>
        <translation>La última parte de un chat no se pudo guardar y puede perderse.</translation>
    </message>
    <message>
        <source>A chat is still working. It will be stopped, and what it has done so far is kept.</source>
        <translation>Un chat sigue trabajando. Se detendrá y se conservará lo hecho hasta ahora.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>retort::McpClient</name>
    <message>
        <source>It did not list its tools within %1 s.</source>
        <translation>No listó sus herramientas en %1 s.</translation>
    </message>
    <message>
        <source>It speaks only versions of MCP that Retort does not: %1</source>
        <translation>Solo usa versiones de MCP que Retort no admite: %1</translation>
    </message>
    <message>
        <source>It refused the handshake: %1</source>
        <translation>Rechazó la negociación inicial: %1</translation>
    </message>
    <message>
        <source>It offers no tools.</source>
        <translation>No ofrece herramientas.</translation>
    </message>
    <message>
        <source>It did not list its tools: %1</source>
        <translation>No listó sus herramientas: %1</translation>
    </message>
    <message>
        <source>Its list of tools has more than %1 pages.</source>
        <translation>Su lista de herramientas tiene más de %1 páginas.</translation>
    </message>
    <message>
        <source>Its list of tools is longer than %1 MiB.</source>
        <translation>Su lista de herramientas ocupa más de %1 MiB.</translation>
    </message>
    <message>
        <source>It has more than %1 tools.</source>
        <translation>Tiene más de %1 herramientas.</translation>
    </message>
    <message>
        <source>The tool “%1” was left out, because MCP allows no such name.</source>
        <translation>Se omitió la herramienta «%1», porque MCP no permite ese nombre.</translation>
    </message>
    <message>
        <source>The tool did not answer within %1 s.</source>
        <translation>La herramienta no respondió en %1 s.</translation>
    </message>
    <message>
        <source>The tool&apos;s server is not running. %1</source>
        <translation>El servidor de la herramienta no está en ejecución. %1</translation>
    </message>
    <message>
        <source>The tool&apos;s server did not answer. %1</source>
        <translation>El servidor de la herramienta no respondió. %1</translation>
    </message>
    <message>
        <source>The tool asked for more input, which Retort cannot give.</source>
        <translation>La herramienta pidió más datos, que Retort no puede dar.</translation>
    </message>
</context>
<context>
    <name>retort::MessageRow</name>
    <message>
        <source>Show less</source>
        <translation>Ver menos</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>As formatted text, or as Markdown for a plain editor</source>
        <translation>Como texto con formato, o como Markdown para un editor de texto simple</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Regenerar</translation>
    </message>
    <message>
        <source>The code above</source>
        <translation>El código de arriba</translation>
    </message>
    <message>
        <source>Code block %1</source>
        <translation>Bloque de código %1</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1, leído como %2</translation>
    </message>
    <message>
        <source>This reply is incomplete.</source>
        <translation>Esta respuesta está incompleta.</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Iniciando el sandbox…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>%1 is reviewing the code…</source>
        <translation>%1 está revisando el código…</translation>
    </message>
    <message>
        <source>%1 is choosing who speaks next…</source>
        <translation>%1 está eligiendo quién habla ahora…</translation>
    </message>
    <message>
        <source>Summing up the chat so far…</source>
        <translation>Resumiendo el chat hasta aquí…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Take the chat, its files and its variables back to before this message</source>
        <translation>Devolver el chat, sus archivos y sus variables a antes de este mensaje</translation>
    </message>
    <message>
        <source>Edit message</source>
        <translation>Editar mensaje</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>Abrir en el borrador</translation>
    </message>
    <message>
        <source>Edit this message and send it again</source>
        <translation>Editar este mensaje y volver a enviarlo</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tarea %1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Run as Python</source>
        <translation>Ejecutar como Python</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
</context>
<context>
    <name>retort::MirrorService</name>
    <message>
        <source>The sandbox ended, so files that were not yet copied back are missing from the workspace.</source>
        <translation>El sandbox se cerró, así que en el espacio de trabajo faltan los archivos que aún no se habían copiado de vuelta.</translation>
    </message>
    <message>
        <source>Copying files back was stopped. The rest follow after the next run.</source>
        <translation>Se detuvo la copia de vuelta de los archivos. El resto llegará tras la próxima ejecución.</translation>
    </message>
</context>
<context>
    <name>retort::ModelDownload</name>
    <message>
        <source>“%1” is neither a file on this computer nor a model on the hub. Name a .gguf file, or write owner/repository:quantisation or owner/repository/file.gguf.</source>
        <translation>«%1» no es un archivo de esta máquina ni un modelo del hub. Indique un archivo .gguf, o escriba propietario/repositorio:cuantización o propietario/repositorio/archivo.gguf.</translation>
    </message>
    <message>
        <source>HF_ENDPOINT is not a web address. Correct it, or unset it.</source>
        <translation>HF_ENDPOINT no es una dirección web. Corrija o quite la variable.</translation>
    </message>
    <message>
        <source>%1 does not offer %2 (status %3). Check the name. If the model is private or the hub is blocked here, get its .gguf file another way and choose that.</source>
        <translation>%1 no ofrece %2 (estado %3). Compruebe el nombre. Si el modelo es privado o el hub está bloqueado aquí, obtenga su archivo .gguf de otro modo y elíjalo.</translation>
    </message>
    <message>
        <source>%1 answered with status %2. Try again in a while.</source>
        <translation>%1 respondió con el estado %2. Vuelva a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network, or set HF_ENDPOINT to a mirror.</source>
        <translation>No se pudo conectar con %1: %2. Compruebe la red o ponga un servidor espejo en HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model hub does. Check the network and HF_ENDPOINT.</source>
        <translation>%1 no respondió como un hub de modelos. Compruebe la red y HF_ENDPOINT.</translation>
    </message>
    <message>
        <source>%1 has no model in a single GGUF file. Choose a repository that has.</source>
        <translation>%1 no tiene ningún modelo en un solo archivo GGUF. Elija un repositorio que lo tenga.</translation>
    </message>
    <message>
        <source>Cannot tell which file %1 means. Write %2/FILE with one of these: %3</source>
        <translation>No se sabe a qué archivo se refiere %1. Escriba %2/ARCHIVO con uno de estos: %3</translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so a download could not be verified. Choose another model or mirror.</source>
        <translation>%1 no da el tamaño o la suma de verificación de %2, así que no se podría verificar la descarga. Elija otro modelo o servidor espejo.</translation>
    </message>
    <message>
        <source>The hub has not offered this model yet. Look it up first.</source>
        <translation>El hub aún no ha ofrecido este modelo. Búsquelo primero.</translation>
    </message>
</context>
<context>
    <name>retort::ModelFit</name>
    <message>
        <source>This server refuses tools, so the model now proposes code in fences.</source>
        <translation>Este servidor rechaza las herramientas, así que el modelo propone ahora el código en bloques.</translation>
    </message>
    <message>
        <source>This server refuses pictures, so the model goes on without them.</source>
        <translation>Este servidor rechaza las imágenes, así que el modelo continúa sin ellas.</translation>
    </message>
</context>
<context>
    <name>retort::ModelForm</name>
    <message>
        <source>File…</source>
        <translation>Archivo…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Other Chat Completions server</source>
        <translation>Otro servidor Chat Completions</translation>
    </message>
    <message>
        <source>Other Responses API server</source>
        <translation>Otro servidor de la API Responses</translation>
    </message>
    <message>
        <source>Other Anthropic Messages server</source>
        <translation>Otro servidor Anthropic Messages</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Listar modelos</translation>
    </message>
    <message>
        <source>Send none</source>
        <translation>No enviar</translation>
    </message>
    <message>
        <source>Send charts to the model</source>
        <translation>Enviar los gráficos al modelo</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>El predeterminado del modelo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>Muy alto</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>More effort takes longer and costs more. Not every model has every level.</source>
        <translation>Más esfuerzo tarda más y cuesta más. No todos los modelos tienen todos los niveles.</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>Esfuerzo de razonamiento</translation>
    </message>
    <message>
        <source>Only for a key that reaches several workspaces</source>
        <translation>Solo para una clave con acceso a varios espacios de trabajo</translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation>ID del espacio de trabajo</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Ask the model for one word</source>
        <translation>Pedir una palabra al modelo</translation>
    </message>
    <message>
        <source>Ask the server for its models</source>
        <translation>Pedir al servidor sus modelos</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedor</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>Modelos (*.gguf)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Elegir un archivo de modelo</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation>Pidiendo al servidor sus modelos…</translation>
    </message>
    <message>
        <source>%1 (remote: %2)</source>
        <translation>%1 (remoto: %2)</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>Esperando al modelo…</translation>
    </message>
    <message>
        <source>The model answers.</source>
        <translation>El modelo responde.</translation>
    </message>
    <message>
        <source>The endpoint of your project or resource</source>
        <translation>El punto de conexión de su proyecto o recurso</translation>
    </message>
    <message>
        <source>Automatic: charts are sent to this model</source>
        <translation>Automático: los gráficos se envían a este modelo</translation>
    </message>
    <message>
        <source>Automatic: none are sent to this model</source>
        <translation>Automático: no se envían a este modelo</translation>
    </message>
    <message>
        <source>The server&apos;s first model</source>
        <translation>El primer modelo del servidor</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Taken from the environment</source>
        <translation>Tomada del entorno</translation>
    </message>
    <message>
        <source>A key or a token; empty uses your az login</source>
        <translation>Una clave o un token; si está vacío, usa su az login</translation>
    </message>
    <message>
        <source>Kept in your system&apos;s keychain</source>
        <translation>Se guarda en el llavero del sistema</translation>
    </message>
</context>
<context>
    <name>retort::ModelHub</name>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT, or give it as the base URL.</source>
        <translation>Azure necesita una dirección. Defina FOUNDRY_PROJECT_ENDPOINT o AZURE_OPENAI_ENDPOINT, o indíquela como URL base.</translation>
    </message>
    <message>
        <source>The base URL is not a web address. Write it like http://localhost:11434/v1.</source>
        <translation>La URL base no es una dirección web. Escríbala como http://localhost:11434/v1.</translation>
    </message>
    <message>
        <source>The base URL holds a user name or password. Remove it, and give the secret as the key.</source>
        <translation>La URL base contiene un nombre de usuario o una contraseña. Quítelos e indique el secreto como clave.</translation>
    </message>
    <message>
        <source>The key holds a line break or another character that no key has. Copy it again.</source>
        <translation>La clave contiene un salto de línea u otro carácter que ninguna clave tiene. Vuelva a copiarla.</translation>
    </message>
    <message>
        <source>%1 is not an https address of Azure, so your Azure login is not sent there. Give a key or a token for it.</source>
        <translation>%1 no es una dirección https de Azure, así que no se le envía su sesión de Azure. Indique una clave o un token para ella.</translation>
    </message>
    <message>
        <source>The workspace ID holds a character that no ID has. Copy it again.</source>
        <translation>El ID del espacio de trabajo contiene un carácter que ningún ID tiene. Vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>Built-in model</source>
        <translation>Modelo integrado</translation>
    </message>
</context>
<context>
    <name>retort::ModelMenu</name>
    <message>
        <source>The model of new chats</source>
        <translation>El modelo de los chats nuevos</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation>Pidiendo al servidor sus modelos…</translation>
    </message>
    <message>
        <source>Model settings…</source>
        <translation>Ajustes del modelo…</translation>
    </message>
    <message>
        <source>%1 (remote: %2)</source>
        <translation>%1 (remoto: %2)</translation>
    </message>
    <message>
        <source>The server gave no list of models</source>
        <translation>El servidor no dio una lista de modelos</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the settings</source>
        <translation>
            <numerusform>%n más en los ajustes</numerusform>
            <numerusform>%n más en los ajustes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ModelOffer</name>
    <message>
        <source>This computer can also run a larger, more able model: --model %1. %2</source>
        <translation>Este ordenador también puede ejecutar un modelo más grande y capaz: --model %1. %2</translation>
    </message>
    <message>
        <source>There is a larger, more able model for larger computers: --model %1. %2</source>
        <translation>Hay un modelo más grande y capaz para máquinas más potentes: --model %1. %2</translation>
    </message>
    <message>
        <source>Downloading: %1%</source>
        <translation>Descargando: %1%</translation>
    </message>
    <message>
        <source>The model %1 needs a download of %2. %3</source>
        <translation>El modelo %1 requiere una descarga de %2. %3</translation>
    </message>
    <message>
        <source>Download it? [y/N] </source>
        <translation>¿Descargarlo? [y/N] </translation>
    </message>
</context>
<context>
    <name>retort::ModelTurn</name>
    <message>
        <source>No model is set up. Choose one in Settings.</source>
        <translation>No hay ningún modelo configurado. Elija uno en Ajustes.</translation>
    </message>
    <message>
        <source>This server&apos;s first model runs at %1, not on this computer. Choose a model by its name.</source>
        <translation>El primer modelo de este servidor se ejecuta en %1, no en esta máquina. Elija un modelo por su nombre.</translation>
    </message>
    <message>
        <source>The reply began to repeat itself, and was stopped there.</source>
        <translation>La respuesta empezó a repetirse y se detuvo ahí.</translation>
    </message>
    <message>
        <source>%1 named no single speaker, so the next in order speaks.</source>
        <translation>%1 no nombró a un único agente, así que habla el siguiente en orden.</translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, and the model wrote no summary. Its older part is left out of the requests.</source>
        <translation>El chat ya no cabe en el contexto del modelo, y este no escribió un resumen. La parte más antigua se omite de las solicitudes.</translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, so the model now gets a summary of its older part.</source>
        <translation>El chat ya no cabe en el contexto del modelo, así que este recibe ahora un resumen de la parte más antigua.</translation>
    </message>
</context>
<context>
    <name>retort::MovedFigures</name>
    <message>
        <source>No figure could be matched with the earlier run by its label, so none is said to have moved.</source>
        <translation>Ninguna cifra se pudo emparejar por su etiqueta con la ejecución anterior, así que no se señala ninguna como cambiada.</translation>
    </message>
    <message>
        <source>Of the figures that have the same label in both runs, %L1 moved and %L2 stayed the same.</source>
        <translation>Cifras con la misma etiqueta en ambas ejecuciones: %L1 con cambios y %L2 sin cambios.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::NamePicker</name>
    <message>
        <source>folder</source>
        <translation>carpeta</translation>
    </message>
    <message>
        <source>file</source>
        <translation>archivo</translation>
    </message>
</context>
<context>
    <name>retort::NetworkGate</name>
    <message>
        <source>Connections can be opened only while a cell runs.</source>
        <translation>Solo se pueden abrir conexiones mientras se ejecuta una celda.</translation>
    </message>
    <message>
        <source>It names no other computer. For a server on this one, use and allow %1.</source>
        <translation>No designa otra máquina. Para un servidor en esta, use y permita %1.</translation>
    </message>
    <message>
        <source>Too many hosts were waiting for an answer. Ask for fewer at a time.</source>
        <translation>Había demasiados hosts esperando respuesta. Pida menos a la vez.</translation>
    </message>
    <message>
        <source>One run may reach %1 addresses. Use several runs.</source>
        <translation>Una ejecución puede acceder a %1 direcciones. Use varias ejecuciones.</translation>
    </message>
</context>
<context>
    <name>retort::NetworkPage</name>
    <message>
        <source>Allowed in this chat</source>
        <translation>Permitidos en este chat</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>Siempre permitidos</translation>
    </message>
    <message>
        <source>Code can send anything in its folder to these hosts. You are asked about all others. Changes here take effect at once.</source>
        <translation>El código puede enviar a estos hosts cualquier cosa de su carpeta. Por los demás se le pregunta. Los cambios hechos aquí se aplican de inmediato.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>A host, or a host and port:</source>
        <translation>Un host, o un host y un puerto:</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
</context>
<context>
    <name>retort::NewDataCheck</name>
    <message>
        <source>“%1” takes the place of “%2”.</source>
        <translation>«%1» sustituye a «%2».</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 no es un archivo que se pueda leer.</translation>
    </message>
    <message>
        <source>No code has succeeded in this chat, so there is nothing to repeat.</source>
        <translation>Ningún código ha funcionado en este chat, así que no hay nada que repetir.</translation>
    </message>
</context>
<context>
    <name>retort::NewDataRun</name>
    <message>
        <source>An earlier analysis, run again on new data.</source>
        <translation>Un análisis anterior, ejecutado otra vez con datos nuevos.</translation>
    </message>
    <message>
        <source>“%1” is a new version.</source>
        <translation>«%1» es una versión nueva.</translation>
    </message>
    <message>
        <source>“%1” takes the place of “%2”.</source>
        <translation>«%1» sustituye a «%2».</translation>
    </message>
    <message>
        <source>The questions, and the titles and labels that the code spells out, are as first written.</source>
        <translation>Las preguntas, y los títulos y etiquetas escritos en el código, quedan como se escribieron al principio.</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>No se pudo copiar %1: %2.</translation>
    </message>
    <message>
        <source>The answers cannot be written anew, since the chat has no model.</source>
        <translation>Las respuestas no se pueden reescribir, porque el chat no tiene modelo.</translation>
    </message>
    <message>
        <source>The answers cannot be written anew, since the chat shares only names and types with the model.</source>
        <translation>Las respuestas no se pueden reescribir, porque el chat solo comparte nombres y tipos con el modelo.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>names of files, and a chat&apos;s title</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cell %L1 of %L2 failed on the new data, so the run ends there.</source>
        <translation>La celda %L1 de %L2 falló con los datos nuevos, así que la ejecución termina ahí.</translation>
    </message>
    <message>
        <source>It may need something that an earlier cell did before failing: cells that failed are not repeated.</source>
        <translation>Quizá necesite algo que una celda anterior hizo antes de fallar: las celdas que fallaron no se repiten.</translation>
    </message>
    <message>
        <source>The model writes the answer anew, from these outputs.</source>
        <translation>El modelo reescribe la respuesta a partir de estas salidas.</translation>
    </message>
</context>
<context>
    <name>retort::NotebookCell</name>
    <message>
        <source>Text cell</source>
        <translation>Celda de texto</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Celda %1</translation>
    </message>
    <message>
        <source>Run cell %1</source>
        <translation>Ejecutar la celda %1</translation>
    </message>
    <message>
        <source>Running, or waiting its turn</source>
        <translation>En ejecución o esperando su turno</translation>
    </message>
    <message>
        <source>This code has run</source>
        <translation>Este código se ha ejecutado</translation>
    </message>
    <message>
        <source>This code did not succeed</source>
        <translation>Este código no terminó bien</translation>
    </message>
</context>
<context>
    <name>retort::NotebookReader</name>
    <message>
        <source>It is larger than %1 MiB. Clear its outputs in Jupyter.</source>
        <translation>Ocupa más de %1 MiB. Borre sus salidas en Jupyter.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>No es texto UTF-8.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>No es JSON válido: %1</translation>
    </message>
    <message>
        <source>It has format %1, and Retort reads format 4. Save it again in Jupyter.</source>
        <translation>Tiene el formato %1, y Retort lee el formato 4. Vuelva a guardarlo en Jupyter.</translation>
    </message>
    <message>
        <source>It has no list of cells.</source>
        <translation>No tiene una lista de celdas.</translation>
    </message>
    <message>
        <source>It is written in %1, which Retort cannot run.</source>
        <translation>Está escrito en %1, que Retort no puede ejecutar.</translation>
    </message>
    <message>
        <source>It has more than %L1 cells.</source>
        <translation>Tiene más de %L1 celdas.</translation>
    </message>
    <message>
        <source>Cell %1 is not code, Markdown or raw text.</source>
        <translation>La celda %1 no es código, Markdown ni texto sin formato.</translation>
    </message>
    <message>
        <source>Cell %1 has no source text.</source>
        <translation>La celda %1 no tiene texto fuente.</translation>
    </message>
    <message>
        <source>Cell %1 is longer than the %L2 characters that a cell may have.</source>
        <translation>La celda %1 supera los %L2 caracteres que puede tener una celda.</translation>
    </message>
    <message>
        <source>Its cells have more than %L1 characters.</source>
        <translation>Sus celdas suman más de %L1 caracteres.</translation>
    </message>
    <message>
        <source>Cannot open %1 as a notebook. %2</source>
        <translation>No se puede abrir %1 como cuaderno. %2</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation>No se puede leer %1: no es un archivo normal.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::NotebookSheet</name>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>This notebook has no cells.</source>
        <translation>Este cuaderno no tiene celdas.</translation>
    </message>
</context>
<context>
    <name>retort::NoticeRow</name>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undo again</source>
        <translation>Volver a deshacer</translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation>Reconstruir variables…</translation>
    </message>
    <message>
        <source>Bring them back…</source>
        <translation>Recuperarlas…</translation>
    </message>
    <message>
        <source>Allow files…</source>
        <translation>Permitir archivos…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Send the output</source>
        <translation>Enviar la salida</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuar sin ella</translation>
    </message>
    <message>
        <source>Change the cap…</source>
        <translation>Cambiar el tope…</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>Versión %1 de %2</translation>
    </message>
    <message>
        <source>Show the next version of the chat from here</source>
        <translation>Mostrar la siguiente versión del chat desde aquí</translation>
    </message>
</context>
<context>
    <name>retort::OpenChats</name>
    <message>
        <source>A stored chat keeps its workspace, unless that has been renamed, replaced or removed.</source>
        <translation>Un chat guardado conserva su espacio de trabajo, salvo que este se haya renombrado, reemplazado o eliminado.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Readable</source>
        <translation>Legible</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>What left this machine</source>
        <translation>Qué salió de esta máquina</translation>
    </message>
    <message>
        <source>Copied, with nothing folded or left out.</source>
        <translation>Copiado, sin nada plegado ni omitido.</translation>
    </message>
    <message>
        <source>Save what was sent</source>
        <translation>Guardar lo enviado</translation>
    </message>
    <message>
        <source>Form of the request</source>
        <translation>Forma de la solicitud</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>Qué se envió</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Requests to models, connections, queries and tool calls appear here.</source>
        <translation>Aquí aparecen las solicitudes a modelos, las conexiones, las consultas y las llamadas a herramientas.</translation>
    </message>
    <message>
        <source>Keys are removed. Copy and Save as give the whole body.</source>
        <translation>Las claves se quitan. Copiar y Guardar como dan el cuerpo completo.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingList</name>
    <message>
        <source>Database queries</source>
        <translation>Consultas a bases de datos</translation>
    </message>
    <message>
        <source>Queries that were not sent</source>
        <translation>Consultas que no se enviaron</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Llamadas a herramientas</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Conexiones</translation>
    </message>
    <message>
        <source>Connections that were not made</source>
        <translation>Conexiones no realizadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Destino</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingNotes</name>
    <message>
        <source>This chat ran on E2B. Its code and the files of its workspace went there.</source>
        <translation>Este chat se ejecutó en E2B. Su código y los archivos de su espacio de trabajo se enviaron allí.</translation>
    </message>
    <message>
        <source>This chat ran in a container that was given its code and a copy of its files. If the engine is remote, they went to that machine.</source>
        <translation>Este chat se ejecutó en un contenedor que recibió su código y una copia de sus archivos. Si el motor es remoto, fueron a esa máquina.</translation>
    </message>
    <message>
        <source>This chat ran in host mode. Retort does not see the connections that code makes there.</source>
        <translation>Este chat se ejecutó en modo host. Retort no ve las conexiones que el código hace allí.</translation>
    </message>
    <message>
        <source>This chat ran in a sandbox with a network of its own. Retort does not see the connections that code makes there.</source>
        <translation>Este chat se ejecutó en un sandbox con red propia. Retort no ve las conexiones que el código hace allí.</translation>
    </message>
    <message>
        <source>The oldest requests are gone, because a chat keeps at most %1 MiB of them.</source>
        <translation>Las solicitudes más antiguas ya no están, porque un chat conserva como máximo %1 MiB de ellas.</translation>
    </message>
    <message>
        <source>This chat has answers to requests that were not recorded.</source>
        <translation>Este chat tiene respuestas a solicitudes que no se registraron.</translation>
    </message>
    <message>
        <source>Some requests are missing, because they could not be written to disk.</source>
        <translation>Faltan algunas solicitudes, porque no se pudieron escribir en disco.</translation>
    </message>
    <message>
        <source>Some requests are missing, because their record was cut short or damaged.</source>
        <translation>Faltan algunas solicitudes, porque su registro se cortó o se dañó.</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingText</name>
    <message>
        <source>Requests to models elsewhere: %L1. To models on this machine: %L2. Hosts reached: %L3. Tool calls: %L4.</source>
        <translation>Solicitudes a modelos externos: %L1. A modelos de esta máquina: %L2. Hosts contactados: %L3. Llamadas a herramientas: %L4.</translation>
    </message>
    <message>
        <source>Statements to databases: %L1.</source>
        <translation>Sentencias a bases de datos: %L1.</translation>
    </message>
    <message>
        <source>Request for an answer</source>
        <translation>Solicitud de respuesta</translation>
    </message>
    <message>
        <source>Request for a review</source>
        <translation>Solicitud de revisión</translation>
    </message>
    <message>
        <source>Request for the next speaker</source>
        <translation>Solicitud del siguiente en hablar</translation>
    </message>
    <message>
        <source>Request for a summary</source>
        <translation>Solicitud de resumen</translation>
    </message>
    <message>
        <source>Question about the server&apos;s models</source>
        <translation>Consulta sobre los modelos del servidor</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Intento %1</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, a través de %2</translation>
    </message>
    <message>
        <source>%1, on this machine</source>
        <translation>%1, en esta máquina</translation>
    </message>
    <message>
        <source>A key stood in the body. It was sent, and is removed only from this record.</source>
        <translation>Había una clave en el cuerpo. Se envió, y solo se quita de este registro.</translation>
    </message>
    <message>
        <source>%L1 more characters</source>
        <translation>%L1 caracteres más</translation>
    </message>
    <message>
        <source>%1 was reached.</source>
        <translation>Se contactó con %1.</translation>
    </message>
    <message>
        <source>%1 was refused.</source>
        <translation>Se rechazó %1.</translation>
    </message>
    <message>
        <source>%1 was blocked.</source>
        <translation>Se bloqueó %1.</translation>
    </message>
    <message>
        <source>%1 was not reached, because the question about it went unanswered.</source>
        <translation>No se contactó con %1, porque la pregunta al respecto quedó sin respuesta.</translation>
    </message>
    <message>
        <source>%1 was allowed, but could not be reached.</source>
        <translation>Se permitió %1, pero no se pudo conectar.</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation>Sin resultado: %1</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>Argumentos: %1</translation>
    </message>
</context>
<context>
    <name>retort::OutputItems</name>
    <message numerus="yes">
        <source>… %n more output(s)</source>
        <translation>
            <numerusform>… %n salida más</numerusform>
            <numerusform>… %n salidas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all output</source>
        <translation>Ver toda la salida</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s)</source>
        <translation>
            <numerusform>… %Ln línea más</numerusform>
            <numerusform>… %Ln líneas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation>Aquí solo se muestra el principio.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
</context>
<context>
    <name>retort::OutputPane</name>
    <message>
        <source>Enlarge this pane</source>
        <translation>Ampliar este panel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Hide this pane</source>
        <translation>Ocultar este panel</translation>
    </message>
</context>
<context>
    <name>retort::OutputView</name>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Salidas</translation>
    </message>
</context>
<context>
    <name>retort::PackagesPage</name>
    <message>
        <source>%1 (needed by another)</source>
        <translation>%1 (lo necesita otro)</translation>
    </message>
    <message>
        <source>Installed in this chat</source>
        <translation>Instalados en este chat</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Kept for all chats</source>
        <translation>Conservados para todos los chats</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>What code installs belongs to its chat. Keep downloads a package afresh for all chats.</source>
        <translation>Lo que instala el código pertenece a su chat. «Conservar» descarga de nuevo un paquete para todos los chats.</translation>
    </message>
    <message>
        <source>Installing %1…</source>
        <translation>Instalando %1…</translation>
    </message>
</context>
<context>
    <name>retort::Page</name>
    <message>
        <source>A page of more than %1 MiB is not drawn.</source>
        <translation>No se dibujan páginas de más de %1 MiB.</translation>
    </message>
    <message>
        <source>An Altair page needs the chart renderer. Download it, and save again.</source>
        <translation>Una página de Altair necesita el renderizador de gráficos. Descárguelo y vuelva a guardar.</translation>
    </message>
</context>
<context>
    <name>retort::PageCanvas</name>
    <message>
        <source>Interactive page %1</source>
        <translation>Página interactiva %1</translation>
    </message>
    <message>
        <source>Pages have no network and no files, so this one lacks %1.</source>
        <translation>Las páginas no tienen acceso a la red ni a archivos, así que esta carece de %1.</translation>
    </message>
</context>
<context>
    <name>retort::PagePictures</name>
    <message>
        <source>The chart renderer sent a damaged picture.</source>
        <translation>El renderizador de gráficos envió una imagen dañada.</translation>
    </message>
    <message>
        <source>The page never finished loading, so it was ended.</source>
        <translation>La página nunca terminó de cargarse, así que se cerró.</translation>
    </message>
</context>
<context>
    <name>retort::PageRenderer</name>
    <message>
        <source>The chart renderer could not start: %1</source>
        <translation>No se pudo iniciar el renderizador de gráficos: %1</translation>
    </message>
    <message>
        <source>The chart renderer needs system libraries that are missing: %1. On Debian or Ubuntu, run “sudo apt install %2”.</source>
        <translation>Al renderizador de gráficos le faltan bibliotecas del sistema: %1. En Debian o Ubuntu, ejecute «sudo apt install %2».</translation>
    </message>
    <message>
        <source>The chart renderer stopped answering, so it was ended.</source>
        <translation>El renderizador de gráficos dejó de responder, así que se cerró.</translation>
    </message>
    <message>
        <source>Pages with scripts are drawn only in the local sandbox, which this system does not have.</source>
        <translation>Las páginas con scripts solo se dibujan en el sandbox local, que este sistema no tiene.</translation>
    </message>
    <message>
        <source>The chart renderer is not installed. “retort setup” gets it.</source>
        <translation>El renderizador de gráficos no está instalado. «retort setup» lo obtiene.</translation>
    </message>
    <message>
        <source>The chart renderer crashed, or needed more than %1 MiB of memory.</source>
        <translation>El renderizador de gráficos falló o necesitó más de %1 MiB de memoria.</translation>
    </message>
    <message>
        <source>Downloading the chart renderer…</source>
        <translation>Descargando el renderizador de gráficos…</translation>
    </message>
    <message>
        <source>The chart renderer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>No se pudo instalar el renderizador de gráficos. Compruebe la conexión, el espacio libre y el índice de pip.</translation>
    </message>
</context>
<context>
    <name>retort::PageView</name>
    <message>
        <source>Formatted contents</source>
        <translation>Contenido con formato</translation>
    </message>
</context>
<context>
    <name>retort::PastActions</name>
    <message>
        <source>The undo can itself be undone.</source>
        <translation>Después podrá rehacerlos.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo this run?</source>
        <translation>¿Deshacer esta ejecución?</translation>
    </message>
    <message>
        <source>Rewind to before this message?</source>
        <translation>¿Retroceder a antes de este mensaje?</translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version, with its files.</source>
        <translation>El chat a partir de aquí se conserva como otra versión, con sus archivos.</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Go to the other version?</source>
        <translation>¿Ir a la otra versión?</translation>
    </message>
    <message>
        <source>Other code ran there, so its files and variables differ.</source>
        <translation>Allí se ejecutó otro código, así que sus archivos y variables difieren.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>Only the messages</source>
        <translation>Solo los mensajes</translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to rebuild.</source>
        <translation>En este chat no se ha ejecutado ningún código hasta el final, así que no hay nada que reconstruir.</translation>
    </message>
    <message>
        <source>Rebuild the variables?</source>
        <translation>¿Reconstruir las variables?</translation>
    </message>
    <message>
        <source>The files stay as they are.</source>
        <translation>Los archivos quedan como están.</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Reconstruir</translation>
    </message>
</context>
<context>
    <name>retort::PdfPreview</name>
    <message>
        <source>Page of %1</source>
        <translation>Página de %1</translation>
    </message>
    <message>
        <source>Drawing the page…</source>
        <translation>Dibujando la página…</translation>
    </message>
    <message>
        <source>This document cannot be shown. You can still save it.</source>
        <translation>Este documento no se puede mostrar. Aun así puede guardarlo.</translation>
    </message>
    <message>
        <source>This page cannot be drawn.</source>
        <translation>No se puede dibujar esta página.</translation>
    </message>
    <message>
        <source>The layout is approximate.</source>
        <translation>El diseño es aproximado.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>retort::PictureCache</name>
    <message>
        <source>At %1 × %2 pixels, this picture is too large to show. You can still save it.</source>
        <translation>Con %1 × %2 píxeles, esta imagen es demasiado grande para mostrarla. Aun así, puede guardarla.</translation>
    </message>
    <message>
        <source>This picture is damaged and cannot be shown.</source>
        <translation>Esta imagen está dañada y no se puede mostrar.</translation>
    </message>
    <message>
        <source>The program retort-svg is missing. Install Retort again.</source>
        <translation>Falta el programa retort-svg. Vuelva a instalar Retort.</translation>
    </message>
    <message>
        <source>This drawing takes too long to show. You can still save it.</source>
        <translation>Este dibujo tarda demasiado en mostrarse. Aun así, puede guardarlo.</translation>
    </message>
    <message>
        <source>This file is too large to show. You can still save it.</source>
        <translation>Este archivo es demasiado grande para mostrarlo. Aun así, puede guardarlo.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF or SVG picture.</source>
        <translation>Esta no es una imagen PNG, JPEG, GIF ni SVG.</translation>
    </message>
</context>
<context>
    <name>retort::PictureView</name>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
</context>
<context>
    <name>retort::ProcessSandbox</name>
    <message>
        <source>The sandbox did not start in time. Try again, or choose another Python interpreter.</source>
        <translation>El sandbox no se inició a tiempo. Vuelva a intentarlo o elija otro intérprete de Python.</translation>
    </message>
    <message>
        <source>%1 did not start Python. Name the interpreter itself. %2</source>
        <translation>%1 no inició Python. Indique el propio intérprete. %2</translation>
    </message>
    <message>
        <source>Out of memory: the code asked for more than the limit of %1 MiB. Work on less data at a time, or raise the memory limit.</source>
        <translation>Memoria agotada: el código pidió más que el límite de %1 MiB. Trabaje con menos datos a la vez o aumente el límite de memoria.</translation>
    </message>
    <message>
        <source>Python did not start. Check that it is version 3.11 or later, or choose another interpreter. %1</source>
        <translation>Python no se inició. Compruebe que es la versión 3.11 o posterior, o elija otro intérprete. %1</translation>
    </message>
    <message>
        <source>a cgroup</source>
        <translation>un cgroup</translation>
    </message>
    <message>
        <source>a job object</source>
        <translation>un objeto de trabajo</translation>
    </message>
    <message>
        <source>Threads are not limited.</source>
        <translation>Los hilos no se limitan.</translation>
    </message>
    <message>
        <source>a watchdog</source>
        <translation>un proceso de vigilancia</translation>
    </message>
    <message>
        <source>Memory and processes are measured rather than capped, so code can pass their limits for a moment.</source>
        <translation>La memoria y los procesos se miden en vez de limitarse, así que el código puede superar los límites por un momento.</translation>
    </message>
    <message>
        <source>That Python is inside the workspace, where code could change it and so run unseen later. Choose an interpreter outside %1.</source>
        <translation>Ese Python está dentro del espacio de trabajo, donde el código podría modificarlo y ejecutarse después sin ser visto. Elija un intérprete fuera de %1.</translation>
    </message>
    <message>
        <source>The sandbox ended unexpectedly. %1</source>
        <translation>El sandbox se cerró inesperadamente. %1</translation>
    </message>
</context>
<context>
    <name>retort::ProfileBar</name>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>Guardar estos ajustes con un nombre</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>¿Eliminar el perfil «%1»?</translation>
    </message>
    <message>
        <source>Chats that use its model keep it.</source>
        <translation>Los chats que usan su modelo lo conservan.</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún ninguno</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elija uno</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>Nombre del perfil:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Replace the profile “%1”?</source>
        <translation>¿Reemplazar el perfil «%1»?</translation>
    </message>
    <message>
        <source>It gets the settings shown here.</source>
        <translation>Recibirá los ajustes que se muestran aquí.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>retort::ProfileDialog</name>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Sent to the model</source>
        <translation>Enviado al modelo</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>Send names and types only, with no values, in this chat</source>
        <translation>Enviar solo nombres y tipos, sin valores, en este chat</translation>
    </message>
    <message>
        <source>Views of the attachment</source>
        <translation>Vistas del adjunto</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>File in the folder</source>
        <translation>Archivo de la carpeta</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>No text was found. The pages may be scans.</source>
        <translation>No se encontró texto. Las páginas pueden estar escaneadas.</translation>
    </message>
    <message>
        <source>It begins:</source>
        <translation>Empieza así:</translation>
    </message>
    <message>
        <source>What the model will be sent</source>
        <translation>Qué se enviará al modelo</translation>
    </message>
    <message>
        <source>This goes with your message, shortened if the model has little room. The file itself is not sent, unless it is a picture and the model can see. What code prints is sent too.</source>
        <translation>Esto acompaña a su mensaje, acortado si el modelo tiene poco espacio. El archivo en sí no se envía, salvo que sea una imagen y el modelo pueda verla. También se envía lo que imprime el código.</translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation>Leyendo, %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading was cancelled. The file is attached all the same.</source>
        <translation>Se canceló la lectura. El archivo se adjunta igualmente.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Leerlo</translation>
    </message>
    <message>
        <source>Undo corrections</source>
        <translation>Deshacer correcciones</translation>
    </message>
    <message>
        <source>Outline and first text</source>
        <translation>Esquema y comienzo del texto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>retort::ProfileRules</name>
    <message>
        <source>A profile&apos;s name has from 1 to %1 characters.</source>
        <translation>El nombre de un perfil tiene de 1 a %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>retort::ProposalPages</name>
    <message>
        <source>Proposed code</source>
        <translation>Código propuesto</translation>
    </message>
    <message>
        <source>Code that the model proposes opens here.</source>
        <translation>El código que propone el modelo se abre aquí.</translation>
    </message>
    <message>
        <source>Your edits appear here, and what the model changed since its previous attempt.</source>
        <translation>Aquí aparecen sus ediciones y lo que el modelo cambió desde su intento anterior.</translation>
    </message>
    <message>
        <source>Your edit, against the proposal</source>
        <translation>Su edición, frente a la propuesta</translation>
    </message>
    <message>
        <source>The proposal, against the previous attempt</source>
        <translation>La propuesta, frente al intento anterior</translation>
    </message>
</context>
<context>
    <name>retort::ProvenExport</name>
    <message>
        <source>It has no code to run.</source>
        <translation>No tiene código que ejecutar.</translation>
    </message>
    <message>
        <source>Replaying the script in a fresh sandbox…</source>
        <translation>Repitiendo el script en un sandbox nuevo…</translation>
    </message>
    <message>
        <source>A cell clears the output, so what came before it was not compared.</source>
        <translation>Una celda borra la salida, así que lo anterior no se comparó.</translation>
    </message>
    <message>
        <source>Replaying the script without the cells that failed…</source>
        <translation>Repitiendo el script sin las celdas que fallaron…</translation>
    </message>
    <message numerus="yes">
        <source>The script cannot run %n cell(s) that did not finish or are in another language.</source>
        <translation>
            <numerusform>El script no puede ejecutar %n celda que no terminó o está en otro lenguaje.</numerusform>
            <numerusform>El script no puede ejecutar %n celdas que no terminaron o están en otro lenguaje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>Writing the zip…</source>
        <translation>Escribiendo el zip…</translation>
    </message>
</context>
<context>
    <name>retort::PythonPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Python and the analysis packages are installed.</source>
        <translation>Python y los paquetes de análisis están instalados.</translation>
    </message>
    <message>
        <source>Installing Python…</source>
        <translation>Instalando Python…</translation>
    </message>
    <message>
        <source>Retort&apos;s Python lacks analysis packages that this version adds. Updating it restarts the sandboxes of open chats.</source>
        <translation>Al Python de Retort le faltan paquetes de análisis que añade esta versión. Al actualizarlo se reinician los sandboxes de los chats abiertos.</translation>
    </message>
    <message>
        <source>Update Python</source>
        <translation>Actualizar Python</translation>
    </message>
    <message>
        <source>Retort can install a Python of its own, with pandas, matplotlib and the other analysis packages. Settings also takes an interpreter or virtual environment of yours.</source>
        <translation>Retort puede instalar su propio Python, con pandas, matplotlib y los demás paquetes de análisis. En Ajustes también puede indicar un intérprete o entorno virtual suyo.</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>Instalar Python</translation>
    </message>
</context>
<context>
    <name>retort::PythonSetup</name>
    <message>
        <source>Setting up Python needs uv, which was not found. Install uv, or choose your own Python.</source>
        <translation>Para configurar Python se necesita uv, que no se encontró. Instale uv o elija su propio Python.</translation>
    </message>
    <message>
        <source>Another Retort is setting up Python. Wait until it has finished.</source>
        <translation>Otro Retort está configurando Python. Espere a que termine.</translation>
    </message>
    <message>
        <source>Nothing can be written to %1. Check its permissions and the free space.</source>
        <translation>No se puede escribir nada en %1. Compruebe sus permisos y el espacio libre.</translation>
    </message>
    <message>
        <source>Finding a Python…</source>
        <translation>Buscando Python…</translation>
    </message>
    <message>
        <source>The analysis packages could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>No se pudieron instalar los paquetes de análisis. Compruebe la conexión, el espacio libre y el índice de pip.</translation>
    </message>
    <message>
        <source>Installing the analysis packages…</source>
        <translation>Instalando los paquetes de análisis…</translation>
    </message>
    <message>
        <source>No suitable Python was found, and none could be downloaded. Check the connection, or install Python 3.11 or later.</source>
        <translation>No se encontró un Python adecuado ni se pudo descargar uno. Compruebe la conexión o instale Python 3.11 o posterior.</translation>
    </message>
    <message>
        <source>The Python that was found lacks parts that Retort needs. Install a complete one, and put it first on PATH.</source>
        <translation>Al Python encontrado le faltan partes que Retort necesita. Instale uno completo y póngalo primero en PATH.</translation>
    </message>
    <message>
        <source>Checking Python…</source>
        <translation>Comprobando Python…</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation>No se pudo reemplazar %1. Elimínelo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 could not be started (%2). Install it again.</source>
        <translation>No se pudo iniciar %1 (%2). Vuelva a instalarlo.</translation>
    </message>
</context>
<context>
    <name>retort::QueryWords</name>
    <message>
        <source>%L1 row in %L2 s</source>
        <translation>%L1 fila en %L2 s</translation>
    </message>
    <message>
        <source>%L1 rows in %L2 s</source>
        <translation>%L1 filas en %L2 s</translation>
    </message>
    <message>
        <source>written</source>
        <translation>escritura hecha</translation>
    </message>
    <message>
        <source>written, rows changed: %L1</source>
        <translation>escritura hecha, filas modificadas: %L1</translation>
    </message>
    <message>
        <source>a write that failed</source>
        <translation>una escritura que falló</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>denegada</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>a write that was stopped, and may have taken effect</source>
        <translation>una escritura que se detuvo y puede haber surtido efecto</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenida</translation>
    </message>
    <message>
        <source>a write whose outcome is not known</source>
        <translation>una escritura de resultado desconocido</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>enviada</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>A %1</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parámetros: %1</translation>
    </message>
    <message>
        <source>What was written to a database cannot be undone: %1.</source>
        <translation>Lo que se escribió en una base de datos no se puede deshacer: %1.</translation>
    </message>
</context>
<context>
    <name>retort::QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>Mensajes en cola</translation>
    </message>
    <message>
        <source>Not sent:</source>
        <translation>Sin enviar:</translation>
    </message>
    <message>
        <source>Queued:</source>
        <translation>En cola:</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>Enviar ahora</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Put it back in the message box</source>
        <translation>Devolverlo al cuadro de mensaje</translation>
    </message>
</context>
<context>
    <name>retort::ReaderChannel</name>
    <message>
        <source>The file changed while it was read. Try again.</source>
        <translation>El archivo cambió mientras se leía. Vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>retort::ReaderProcess</name>
    <message>
        <source>The file is damaged, or needs more than %1 MiB of memory.</source>
        <translation>El archivo está dañado o necesita más de %1 MiB de memoria.</translation>
    </message>
    <message>
        <source>The answer is too large.</source>
        <translation>La respuesta es demasiado grande.</translation>
    </message>
    <message>
        <source>Reading it took too long.</source>
        <translation>La lectura tardó demasiado.</translation>
    </message>
</context>
<context>
    <name>retort::Remedy</name>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=dotnet to have it in the default image.</source>
        <translation>Esta imagen no puede ejecutar %1. Elija una que tenga %2, o inicie Retort con RETORT_IMAGE_VARIANT=dotnet para tenerlo en la imagen predeterminada.</translation>
    </message>
    <message>
        <source>a Jupyter kernel</source>
        <translation>un kernel de Jupyter</translation>
    </message>
    <message>
        <source>%1 needs its Jupyter kernel, %2. In R, run install.packages(&apos;IRkernel&apos;); IRkernel::installspec(), or run “packaging/dev r” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation>%1 necesita su kernel de Jupyter, %2. En R, ejecute install.packages(&apos;IRkernel&apos;); IRkernel::installspec(), o ejecute «packaging/dev r» en la carpeta del código fuente de Retort. Después reinicie el sandbox.</translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=r to have it in the default image.</source>
        <translation>Esta imagen no puede ejecutar %1. Elija una que tenga %2, o inicie Retort con RETORT_IMAGE_VARIANT=r para tenerlo en la imagen predeterminada.</translation>
    </message>
    <message>
        <source>Retort cannot run %1. Ask for the code in another language, or install a Jupyter kernel for it.</source>
        <translation>Retort no puede ejecutar %1. Pida el código en otro lenguaje o instale el kernel de Jupyter correspondiente.</translation>
    </message>
    <message>
        <source>%1 needs %2. Install it on your PATH, or run “packaging/dev dotnet” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation>%1 necesita %2. Instálelo en su PATH o ejecute «packaging/dev dotnet» en la carpeta del código fuente de Retort. Luego reinicie el sandbox.</translation>
    </message>
    <message>
        <source>%1 needs %2. Install it, then restart the sandbox.</source>
        <translation>%1 necesita %2. Instálelo y reinicie el sandbox.</translation>
    </message>
</context>
<context>
    <name>retort::RememberDialog</name>
    <message>
        <source>Remember this</source>
        <translation>Recordar esto</translation>
    </message>
    <message>
        <source>My instructions, for all chats</source>
        <translation>Mis instrucciones, para todos los chats</translation>
    </message>
    <message>
        <source>This project&apos;s AGENTS.md</source>
        <translation>El AGENTS.md de este proyecto</translation>
    </message>
    <message>
        <source>A new skill of this project</source>
        <translation>Una habilidad nueva de este proyecto</translation>
    </message>
    <message>
        <source>Such as monthly-report</source>
        <translation>Por ejemplo, informe-mensual</translation>
    </message>
    <message>
        <source>What it is for, so that the model knows when to read it</source>
        <translation>Para qué sirve, de modo que el modelo sepa cuándo leerla</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>Qué recordar</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>Guardar en</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>Cuándo usarla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The model is given this in every chat. You can change it in Settings, under Instructions.</source>
        <translation>El modelo recibe esto en todos los chats. Puede cambiarlo en Ajustes, en Instrucciones.</translation>
    </message>
    <message>
        <source>This is saved in .agents/skills. The model reads it when a request in this folder fits.</source>
        <translation>Esto se guarda en .agents/skills. El modelo lo lee cuando encaja con una petición hecha en esta carpeta.</translation>
    </message>
    <message>
        <source>This is added to AGENTS.md. The model gets it once you approve that whole file.</source>
        <translation>Esto se añade a AGENTS.md. El modelo lo recibirá cuando usted apruebe el archivo entero.</translation>
    </message>
    <message>
        <source>This is added to AGENTS.md. The model is given it in every chat of this folder.</source>
        <translation>Esto se añade a AGENTS.md. El modelo lo recibe en todos los chats de esta carpeta.</translation>
    </message>
    <message>
        <source>Added to your instructions</source>
        <translation>Añadido a sus instrucciones</translation>
    </message>
    <message>
        <source>Added to AGENTS.md</source>
        <translation>Añadido a AGENTS.md</translation>
    </message>
    <message>
        <source>Saved as a skill</source>
        <translation>Guardado como habilidad</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>Recordar</translation>
    </message>
</context>
<context>
    <name>retort::RenderedPage</name>
    <message>
        <source>The chart renderer sent a damaged picture, so the page was ended.</source>
        <translation>El renderizador de gráficos envió una imagen dañada, así que se cerró la página.</translation>
    </message>
    <message>
        <source>The page did not answer for %1 s, so it was ended.</source>
        <translation>La página no respondió durante %1 s, así que se cerró.</translation>
    </message>
    <message>
        <source>The page crashed or needed more than %1 MiB of memory, so it was ended.</source>
        <translation>La página falló o necesitó más de %1 MiB de memoria, así que se cerró.</translation>
    </message>
</context>
<context>
    <name>retort::RendererPanel</name>
    <message>
        <source>Interactive charts need the local sandbox, which this system does not have.</source>
        <translation>Los gráficos interactivos necesitan el sandbox local, que este sistema no tiene.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Interactive charts and pages need the chart renderer (%1 MB).</source>
        <translation>Los gráficos y las páginas interactivos necesitan el renderizador de gráficos (%1 MB).</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
</context>
<context>
    <name>retort::ReplayCommand</name>
    <message>
        <source>This chat has queried no database, so name its new data with --attach.</source>
        <translation>Este chat no ha consultado ninguna base de datos, así que indique sus datos nuevos con --attach.</translation>
    </message>
    <message>
        <source>--report takes a file that ends in .docx, .pdf or .html.</source>
        <translation>--report requiere un archivo que termine en .docx, .pdf o .html.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, or it is a folder.</source>
        <translation>No se puede escribir %1: su carpeta no existe, o es una carpeta.</translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation>Advertencia: el modo host no está aislado. El código puede leer y cambiar sus archivos y usar la red, igual que usted.</translation>
    </message>
    <message>
        <source>This chat ran unconfined, and is replayed in the local sandbox. To run it unconfined again, give --sandbox host.</source>
        <translation>Este chat se ejecutó sin aislar y se repite en el sandbox local. Para volver a ejecutarlo sin aislar, indique --sandbox host.</translation>
    </message>
    <message>
        <source>Nothing was run, because the code may fail on this data or misread it. To run it all the same, give --yes.</source>
        <translation>No se ejecutó nada, porque el código podría fallar con estos datos o leerlos mal. Para ejecutarlo igualmente, indique --yes.</translation>
    </message>
    <message>
        <source>No report is written, since the run did not finish.</source>
        <translation>No se escribe ningún informe, porque la ejecución no terminó.</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>El informe está en %1</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, matches.</source>
        <translation>La ejecución %L1 de %L2, %3, coincide.</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, was not compared in full.</source>
        <translation>La ejecución %L1 de %L2, %3, no se comparó por completo.</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, differs.</source>
        <translation>La ejecución %L1 de %L2, %3, difiere.</translation>
    </message>
    <message>
        <source>Name the chat: retort replay ID [--attach FILE]...</source>
        <translation>Indique el chat: retort replay ID [--attach ARCHIVO]...</translation>
    </message>
</context>
<context>
    <name>retort::ReplayPlan</name>
    <message>
        <source>%1 did not finish the first time, and is left out.</source>
        <translation>%1 no terminó la primera vez y se omite.</translation>
    </message>
    <message>
        <source>%1 failed for want of a package or a host that the chat got later, and is left out.</source>
        <translation>%1 falló por falta de un paquete o un host que el chat obtuvo después, y se omite.</translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to run again.</source>
        <translation>Ningún código ha llegado a su fin en este chat, así que no hay nada que volver a ejecutar.</translation>
    </message>
    <message>
        <source>%1 names the chat&apos;s workspace by its full path, so unconfined it could change the chat&apos;s files. Use a sandbox.</source>
        <translation>%1 nombra el espacio de trabajo del chat por su ruta completa, así que sin aislar podría cambiar los archivos del chat. Use un sandbox.</translation>
    </message>
    <message>
        <source>The code names the chat&apos;s workspace by its full path, which is out of reach this time.</source>
        <translation>El código nombra el espacio de trabajo del chat por su ruta completa, que esta vez no está al alcance.</translation>
    </message>
    <message>
        <source>The first time, the code reached hosts that were not reopened: %1.</source>
        <translation>La primera vez, el código llegó a hosts que no se han reabierto: %1.</translation>
    </message>
</context>
<context>
    <name>retort::Replayer</name>
    <message>
        <source>Its queries got their stored results. No database was asked or written to.</source>
        <translation>Sus consultas recibieron los resultados guardados. No se consultó ninguna base de datos ni se escribió en ninguna.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
</context>
<context>
    <name>retort::ReplyStream</name>
    <message>
        <source>%1 sent more than Retort accepts in one piece. Check the base URL, or choose another model.</source>
        <translation>%1 envió más de lo que Retort acepta de una vez. Compruebe la URL base o elija otro modelo.</translation>
    </message>
    <message>
        <source>The connection to %1 closed before the reply was complete. Try again.</source>
        <translation>La conexión con %1 se cerró antes de completarse la respuesta. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 sent a damaged piece of the reply. Try again.</source>
        <translation>%1 envió una parte dañada de la respuesta. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The reply from %1 grew beyond what Retort accepts. Ask for less at a time.</source>
        <translation>La respuesta de %1 superó lo que Retort acepta. Pida menos cada vez.</translation>
    </message>
</context>
<context>
    <name>retort::ReportForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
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
        <translation>Página web</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>A PDF needs the PDF writer (%1 MB).</source>
        <translation>Un PDF necesita el generador de PDF (%1 MB).</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Y %Ln más.</numerusform>
            <numerusform>Y %Ln más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ReportPartsList</name>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>Salida: %1</translation>
    </message>
    <message>
        <source>What goes in</source>
        <translation>Qué se incluye</translation>
    </message>
</context>
<context>
    <name>retort::RequestGuard</name>
    <message>
        <source>The Host header must name localhost or a loopback address.</source>
        <translation>El encabezado Host debe indicar localhost o una dirección de bucle local.</translation>
    </message>
    <message>
        <source>Web pages may not call this server.</source>
        <translation>Las páginas web no pueden llamar a este servidor.</translation>
    </message>
    <message>
        <source>Send “Authorization: Bearer TOKEN”, with RETORT_TOKEN or the token that the server printed.</source>
        <translation>Envíe «Authorization: Bearer TOKEN», con RETORT_TOKEN o el token que imprimió el servidor.</translation>
    </message>
</context>
<context>
    <name>retort::RequestReader</name>
    <message>
        <source>The body must be a JSON object with an “input”.</source>
        <translation>El cuerpo debe ser un objeto JSON con un «input».</translation>
    </message>
    <message>
        <source>The input and the instructions may have %1 characters. Send longer text as a file.</source>
        <translation>La entrada y las instrucciones pueden tener %1 caracteres. Envíe el texto más largo como archivo.</translation>
    </message>
    <message>
        <source>“%1” has the wrong type.</source>
        <translation>«%1» tiene un tipo incorrecto.</translation>
    </message>
    <message>
        <source>Give “previous_response_id” or “conversation”, not both.</source>
        <translation>Indique «previous_response_id» o «conversation», no ambos.</translation>
    </message>
    <message>
        <source>The metadata may have %1 characters.</source>
        <translation>Los metadatos pueden tener %1 caracteres.</translation>
    </message>
    <message>
        <source>Background responses are not offered. Keep the connection open, or stream.</source>
        <translation>No se ofrecen respuestas en segundo plano. Mantenga la conexión abierta o use streaming.</translation>
    </message>
    <message>
        <source>This agent has its own tools, and calls none of the caller&apos;s.</source>
        <translation>Este agente tiene sus propias herramientas y no llama a las del cliente.</translation>
    </message>
    <message>
        <source>Each item of the input must be a message with the role user, assistant, system or developer.</source>
        <translation>Cada elemento de la entrada debe ser un mensaje con el rol user, assistant, system o developer.</translation>
    </message>
    <message>
        <source>“input” must be text, or a list of messages that ends with text from the user.</source>
        <translation>«input» debe ser texto o una lista de mensajes que termine con texto del usuario.</translation>
    </message>
    <message>
        <source>Each part of a message must be input_text, input_file or input_image.</source>
        <translation>Cada parte de un mensaje debe ser input_text, input_file o input_image.</translation>
    </message>
    <message>
        <source>A picture must be a data URL of a PNG, JPEG, GIF or WebP. The server fetches nothing.</source>
        <translation>Una imagen debe ser una URL de datos de un PNG, JPEG, GIF o WebP. El servidor no descarga nada.</translation>
    </message>
    <message>
        <source>Each file needs a “filename” of its own, with no folder in it.</source>
        <translation>Cada archivo necesita su propio «filename», sin carpeta.</translation>
    </message>
    <message>
        <source>The content of %1 must be given as Base64 in “file_data”.</source>
        <translation>El contenido de %1 debe darse como Base64 en «file_data».</translation>
    </message>
    <message>
        <source>A request may bring %1 files.</source>
        <translation>Una solicitud puede incluir %1 archivos.</translation>
    </message>
</context>
<context>
    <name>retort::Rerun</name>
    <message>
        <source>The sandbox ended while the code was run again.</source>
        <translation>El sandbox se cerró mientras se volvía a ejecutar el código.</translation>
    </message>
    <message>
        <source>This sandbox cannot run %1.</source>
        <translation>Este sandbox no puede ejecutar %1.</translation>
    </message>
</context>
<context>
    <name>retort::ResponsesService</name>
    <message>
        <source>The server is shutting down.</source>
        <translation>El servidor se está cerrando.</translation>
    </message>
    <message>
        <source>A request may have %1 MiB.</source>
        <translation>Una solicitud puede ocupar %1 MiB.</translation>
    </message>
    <message>
        <source>There is no such response.</source>
        <translation>No existe esa respuesta.</translation>
    </message>
    <message>
        <source>There is no such route. Ask the agent with POST /v1/responses.</source>
        <translation>No existe esa ruta. Pregunte al agente con POST /v1/responses.</translation>
    </message>
    <message>
        <source>Every sandbox is in use, and too many requests are waiting.</source>
        <translation>Todos los sandboxes están en uso y hay demasiadas solicitudes en espera.</translation>
    </message>
    <message>
        <source>This Idempotency-Key was used for another request.</source>
        <translation>Esta Idempotency-Key se usó para otra solicitud.</translation>
    </message>
    <message>
        <source>This is an automatic retry of a request whose code may have run, so it is not run again. Send it anew if you mean to, with a longer timeout.</source>
        <translation>Este es un reintento automático de una solicitud cuyo código pudo ejecutarse, así que no se repite. Si es lo que quiere, envíela de nuevo con más tiempo de espera.</translation>
    </message>
    <message>
        <source>There is no such response. The server knows its latest %1, until it ends.</source>
        <translation>No existe esa respuesta. El servidor recuerda las últimas %1, hasta que se cierra.</translation>
    </message>
    <message>
        <source>The sandbox has moved on since that response. Continue the conversation&apos;s latest, or start a new one.</source>
        <translation>El sandbox ha avanzado desde esa respuesta. Continúe desde la última de la conversación o inicie otra.</translation>
    </message>
    <message>
        <source>This conversation is answering another request. Wait for that one.</source>
        <translation>Esta conversación está respondiendo a otra solicitud. Espere a que termine.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
</context>
<context>
    <name>retort::Restore</name>
    <message>
        <source>it is not a path in the workspace</source>
        <translation>no es una ruta del espacio de trabajo</translation>
    </message>
    <message>
        <source>its stored version is damaged</source>
        <translation>su versión guardada está dañada</translation>
    </message>
    <message>
        <source>something else is in its place</source>
        <translation>hay otra cosa en su lugar</translation>
    </message>
    <message>
        <source>it cannot be removed</source>
        <translation>no se puede quitar</translation>
    </message>
    <message>
        <source>that version was not kept</source>
        <translation>esa versión no se conservó</translation>
    </message>
    <message>
        <source>%1 was not restored: %2.</source>
        <translation>No se restauró %1: %2.</translation>
    </message>
    <message>
        <source>The workspace cannot be written: %1.</source>
        <translation>No se puede escribir en el espacio de trabajo: %1.</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2.</source>
        <translation>No se pudo restaurar %1: %2.</translation>
    </message>
    <message>
        <source>it has just been changed</source>
        <translation>acaba de modificarse</translation>
    </message>
    <message>
        <source>the folder cannot be removed, or has just been added to</source>
        <translation>la carpeta no se puede eliminar, o se le acaba de añadir algo</translation>
    </message>
</context>
<context>
    <name>retort::RestoreDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Files that go back: %1.</source>
        <translation>Archivos que se restauran: %1.</translation>
    </message>
    <message>
        <source>Changed since, by you or by a later run: %1.</source>
        <translation>Modificados después, por usted o por otra ejecución: %1.</translation>
    </message>
    <message>
        <source>Overwrite those changes</source>
        <translation>Sobrescribir esos cambios</translation>
    </message>
    <message>
        <source>No file will change.</source>
        <translation>No cambiará ningún archivo.</translation>
    </message>
    <message>
        <source>Left alone: %1.</source>
        <translation>No se toca: %1.</translation>
    </message>
    <message>
        <source>These cannot go back, because a version was not kept: %1.</source>
        <translation>Estos no se pueden restaurar, porque no se conservó una versión: %1.</translation>
    </message>
    <message>
        <source>These cannot go back, because something else is in their place: %1.</source>
        <translation>Estos no se pueden restaurar, porque hay otra cosa en su lugar: %1.</translation>
    </message>
    <message>
        <source>Do the rest without them</source>
        <translation>Restaurar el resto sin ellos</translation>
    </message>
    <message>
        <source>Otherwise nothing is changed.</source>
        <translation>De lo contrario, no se cambia nada.</translation>
    </message>
    <message>
        <source>Changed while the code ran, by it or by you: %1.</source>
        <translation>Modificados durante la ejecución, por el código o por usted: %1.</translation>
    </message>
    <message>
        <source>Take those changes back too</source>
        <translation>Deshacer también esos cambios</translation>
    </message>
    <message>
        <source>Otherwise they stay as they are.</source>
        <translation>De lo contrario, quedan como están.</translation>
    </message>
    <message>
        <source>Otherwise these files stay as they are. Their present versions are kept either way.</source>
        <translation>Si no, estos archivos quedan como están. Sus versiones actuales se conservan en ambos casos.</translation>
    </message>
    <message>
        <source>These cells did not finish, so what they did to variables is left out: %1.</source>
        <translation>Estas celdas no terminaron, así que se omiten sus cambios en las variables: %1.</translation>
    </message>
    <message>
        <source>The variables go back too, and no cell runs again.</source>
        <translation>Las variables también se restauran, y no se vuelve a ejecutar ninguna celda.</translation>
    </message>
    <message numerus="yes">
        <source>This runs %n cell(s) again, which took %L1 s in all: %2.</source>
        <translation>
            <numerusform>Esto vuelve a ejecutar %n celda, que tardó %L1 s: %2.</numerusform>
            <numerusform>Esto vuelve a ejecutar %n celdas, que tardaron %L1 s en total: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>They work on a copy of the files, with the network off, and tools answer from their record.</source>
        <translation>Trabajan sobre una copia de los archivos, sin red, y las herramientas responden desde su registro.</translation>
    </message>
    <message>
        <source>They work on a copy of the files, but without a sandbox: whatever else they did, they do again.</source>
        <translation>Trabajan sobre una copia de los archivos, pero sin sandbox: todo lo demás que hicieron, lo vuelven a hacer.</translation>
    </message>
    <message>
        <source>Allow the hosts that the code reached before</source>
        <translation>Permitir los hosts a los que el código accedió antes</translation>
    </message>
    <message>
        <source>Rebuild the variables</source>
        <translation>Reconstruir las variables</translation>
    </message>
</context>
<context>
    <name>retort::Restores</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 y %L2 más</translation>
    </message>
    <message>
        <source>The files are not restored yet.</source>
        <translation>Los archivos aún no se han restaurado.</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>No se deshizo nada.</translation>
    </message>
    <message>
        <source>The chat and its files did not go back.</source>
        <translation>El chat y sus archivos no retrocedieron.</translation>
    </message>
    <message>
        <source>The chat and its files went back to this point.</source>
        <translation>El chat y sus archivos volvieron a este punto.</translation>
    </message>
    <message>
        <source>A run was undone: its changes to files and to variables no longer count.</source>
        <translation>Se deshizo una ejecución: sus cambios en los archivos y las variables ya no cuentan.</translation>
    </message>
    <message>
        <source>An undo was taken back.</source>
        <translation>Se rehízo lo deshecho.</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>Restaurados: %1.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>Quitados: %1.</translation>
    </message>
    <message>
        <source>Left as they were: %1.</source>
        <translation>Quedaron como estaban: %1.</translation>
    </message>
</context>
<context>
    <name>retort::RowView</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>Copiar mensaje</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Copiar dirección</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Show where a figure comes from</source>
        <translation>Mostrar de dónde viene una cifra</translation>
    </message>
</context>
<context>
    <name>retort::RowWidgets</name>
    <message>
        <source>Scroll sideways</source>
        <translation>Desplazar horizontalmente</translation>
    </message>
</context>
<context>
    <name>retort::RpcProcess</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>No se pudo iniciar: %1</translation>
    </message>
    <message>
        <source>Its answer made no sense.</source>
        <translation>Su respuesta no tenía sentido.</translation>
    </message>
    <message>
        <source>It stopped reading its requests, so it was ended.</source>
        <translation>Dejó de leer sus solicitudes, así que se cerró.</translation>
    </message>
    <message>
        <source>It sent a message longer than %1 MiB, so it was ended.</source>
        <translation>Envió un mensaje de más de %1 MiB, así que se cerró.</translation>
    </message>
    <message>
        <source>It sent an answer that is not valid JSON, so it was ended.</source>
        <translation>Envió una respuesta que no es JSON válido, así que se cerró.</translation>
    </message>
    <message>
        <source>It sent a flood of output that nobody asked for, so it was ended.</source>
        <translation>Envió una avalancha de salida no solicitada, así que se cerró.</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>Finalizó con el código de salida %1.</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Finalizó por la señal %1.</translation>
    </message>
    <message>
        <source>%1 Its last words: %2</source>
        <translation>%1 Su último mensaje: %2</translation>
    </message>
</context>
<context>
    <name>retort::Rules</name>
    <message>
        <source>Stopped: this chat has used %L1 tokens, and its cap is %L2. Raise the cap to go on.</source>
        <translation>Detenido: este chat ha usado %L1 tokens y su tope es %L2. Aumente el tope para continuar.</translation>
    </message>
    <message>
        <source>This chat shares only names and types. The model has not seen the output above.</source>
        <translation>Este chat solo comparte nombres y tipos. El modelo no ha visto la salida anterior.</translation>
    </message>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation>Retort se cerró durante esta ejecución. No se repitió.</translation>
    </message>
    <message>
        <source>Not run: the chat moved on first.</source>
        <translation>No ejecutado: el chat avanzó antes.</translation>
    </message>
    <message>
        <source>Not run: earlier code in the same reply did not succeed.</source>
        <translation>No ejecutado: un código anterior de la misma respuesta no terminó bien.</translation>
    </message>
    <message>
        <source>Not run: the install did not succeed.</source>
        <translation>No ejecutado: la instalación no terminó bien.</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>No ejecutado. %1</translation>
    </message>
    <message>
        <source>Not run: %1 is not available. The languages here are %2.</source>
        <translation>No ejecutado: %1 no está disponible. Los lenguajes disponibles son %2.</translation>
    </message>
    <message>
        <source>Not run: the same code has just succeeded. Use its result, or change the code.</source>
        <translation>No se ejecutó: el mismo código acaba de funcionar. Use su resultado o cambie el código.</translation>
    </message>
    <message>
        <source>Not run: this chat is set never to run the model&apos;s code.</source>
        <translation>No ejecutado: este chat está configurado para no ejecutar nunca el código del modelo.</translation>
    </message>
</context>
<context>
    <name>retort::RunCommand</name>
    <message>
        <source>%1 has no topic. Add one, or run: retort run --team %1 &quot;PROMPT&quot;</source>
        <translation>%1 no tiene tema. Añada uno o ejecute: retort run --team %1 &quot;PETICIÓN&quot;</translation>
    </message>
    <message>
        <source>The options outrank the file: the sandbox is “%1”, and the folder is %2.</source>
        <translation>Las opciones prevalecen sobre el archivo: el sandbox es «%1» y la carpeta es %2.</translation>
    </message>
    <message>
        <source>Let this team run its code? [y]es, [n]o or [r]eview each run </source>
        <translation>¿Permitir que este equipo ejecute su código? [y] sí, [n] no o [r] revisar cada ejecución </translation>
    </message>
    <message>
        <source>To use the local sandbox instead of Docker, add --sandbox local.</source>
        <translation>Para usar el sandbox local en lugar de Docker, añada --sandbox local.</translation>
    </message>
    <message>
        <source>Use the local sandbox instead of Docker? [y]es or [n]o </source>
        <translation>¿Usar el sandbox local en lugar de Docker? [y] sí o [n] no </translation>
    </message>
    <message>
        <source>No model is set up. Set a key such as OPENAI_API_KEY or ANTHROPIC_API_KEY, name a server with --base-url, or download an open model with --provider local.</source>
        <translation>No hay ningún modelo configurado. Defina una clave como OPENAI_API_KEY o ANTHROPIC_API_KEY, indique un servidor con --base-url o descargue un modelo abierto con --provider local.</translation>
    </message>
    <message>
        <source>Not downloaded. Add --provider local --yes to download it, or set a key such as OPENAI_API_KEY.</source>
        <translation>No descargado. Añada --provider local --yes para descargarlo, o defina una clave como OPENAI_API_KEY.</translation>
    </message>
    <message>
        <source>This code needs approval, and there is no terminal to ask in. To approve it and all that follows: retort run --chat %1 --yes</source>
        <translation>Este código necesita aprobación y no hay una terminal donde pedirla. Para aprobarlo junto con todo lo que siga: retort run --chat %1 --yes</translation>
    </message>
    <message>
        <source>Send it to the model? [y]es or [n]o </source>
        <translation>¿Enviarla al modelo? [y] sí o [n] no </translation>
    </message>
    <message>
        <source>Enter runs it. Or [e]dit, [d]ecline, write a reply, or “exit”: </source>
        <translation>Enter lo ejecuta. O bien [e] editar, [d] rechazar, escriba una respuesta o «exit»: </translation>
    </message>
    <message>
        <source>[a]pply, [e]dit or [d]ecline? </source>
        <translation>¿[a] aplicar, [e] editar o [d] rechazar? </translation>
    </message>
    <message>
        <source>[r]un, [e]dit or [d]ecline? </source>
        <translation>¿[r] ejecutar, [e] editar o [d] rechazar? </translation>
    </message>
    <message>
        <source>Reason for the model (optional): </source>
        <translation>Motivo para el modelo (opcional): </translation>
    </message>
    <message>
        <source>A team file starts a new chat, so it does not go with --chat.</source>
        <translation>Un archivo de equipo inicia un chat nuevo, así que no es compatible con --chat.</translation>
    </message>
    <message>
        <source>Say what to do: retort run &quot;PROMPT&quot;</source>
        <translation>Diga qué hacer: retort run &quot;PETICIÓN&quot;</translation>
    </message>
</context>
<context>
    <name>retort::RunComparison</name>
    <message>
        <source>Line %1 is new: %2.</source>
        <translation>La línea %1 es nueva: %2.</translation>
    </message>
    <message>
        <source>Line %1 is missing: %2.</source>
        <translation>Falta la línea %1: %2.</translation>
    </message>
    <message>
        <source>Line %1 was %2 and is now %3.</source>
        <translation>La línea %1 era %2 y ahora es %3.</translation>
    </message>
    <message>
        <source>It succeeded this time, and had failed with %1.</source>
        <translation>Esta vez funcionó; antes había fallado con %1.</translation>
    </message>
    <message>
        <source>It failed this time, with %1.</source>
        <translation>Esta vez falló, con %1.</translation>
    </message>
    <message>
        <source>The error was %1 and is now %2.</source>
        <translation>El error era %1 y ahora es %2.</translation>
    </message>
    <message>
        <source>The error differs.</source>
        <translation>El error difiere.</translation>
    </message>
    <message>
        <source>The output differs.</source>
        <translation>La salida difiere.</translation>
    </message>
    <message>
        <source>The result differs.</source>
        <translation>El resultado difiere.</translation>
    </message>
    <message>
        <source>Standard error differs.</source>
        <translation>La salida de error estándar difiere.</translation>
    </message>
    <message>
        <source>A page is no longer stored, so it was not compared.</source>
        <translation>Una página ya no está guardada, así que no se comparó.</translation>
    </message>
    <message>
        <source>A table, formula or page differs.</source>
        <translation>Una tabla, fórmula o página difiere.</translation>
    </message>
    <message>
        <source>A table or array differs in the part that is not shown.</source>
        <translation>Una tabla o matriz difiere en la parte que no se muestra.</translation>
    </message>
    <message>
        <source>Of a table or array, only the part that is shown was compared.</source>
        <translation>De una tabla o matriz solo se comparó la parte que se muestra.</translation>
    </message>
    <message>
        <source>Of a long output, only the start and the end were compared.</source>
        <translation>De una salida larga solo se compararon el principio y el final.</translation>
    </message>
    <message>
        <source>The output differs in the part that was too long to keep.</source>
        <translation>La salida difiere en la parte que era demasiado larga para conservarla.</translation>
    </message>
    <message>
        <source>More files differ.</source>
        <translation>Difieren más archivos.</translation>
    </message>
    <message>
        <source>The file %1 is missing this time.</source>
        <translation>Esta vez falta el archivo %1.</translation>
    </message>
    <message>
        <source>The file %1 is there only this time.</source>
        <translation>El archivo %1 solo aparece esta vez.</translation>
    </message>
    <message>
        <source>The file %1 differs.</source>
        <translation>El archivo %1 difiere.</translation>
    </message>
    <message>
        <source>No version of %1 was kept, so only its size was compared.</source>
        <translation>No se conservó ninguna versión de %1, así que solo se comparó su tamaño.</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) that contain a timestamp were not compared.</source>
        <translation>
            <numerusform>No se comparó %n archivo más que contiene su hora de escritura.</numerusform>
            <numerusform>No se compararon %n archivos más que contienen su hora de escritura.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of pictures was %1 and is now %2.</source>
        <translation>El número de imágenes era %1 y ahora es %2.</translation>
    </message>
    <message>
        <source>Picture %1 differs.</source>
        <translation>La imagen %1 difiere.</translation>
    </message>
    <message>
        <source>The file %1 differs, perhaps only in the time of writing that it holds.</source>
        <translation>El archivo %1 difiere, quizá solo en la hora de escritura que contiene.</translation>
    </message>
    <message numerus="yes">
        <source>No difference was found, but %L1 of %n run(s) could not be compared in full.</source>
        <translation>
            <numerusform>No se encontraron diferencias, pero la comparación quedó incompleta en %L1 de %n ejecución.</numerusform>
            <numerusform>No se encontraron diferencias, pero la comparación quedó incompleta en %L1 de %n ejecuciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay matches: %n run(s) gave the same output and files.</source>
        <translation>
            <numerusform>La repetición coincide: %n ejecución dio la misma salida y los mismos archivos.</numerusform>
            <numerusform>La repetición coincide: %n ejecuciones dieron la misma salida y los mismos archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay differs in %L1 of %n run(s).</source>
        <translation>
            <numerusform>La repetición difiere en %L1 de %n ejecución.</numerusform>
            <numerusform>La repetición difiere en %L1 de %n ejecuciones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::RunPictures</name>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
</context>
<context>
    <name>retort::RuntimeDownload</name>
    <message>
        <source>You can also install llama.cpp yourself, with llama-server on the PATH.</source>
        <translation>También puede instalar llama.cpp por su cuenta, con llama-server en PATH.</translation>
    </message>
    <message>
        <source>llama.cpp publishes no build for this kind of computer.</source>
        <translation>llama.cpp no publica ninguna compilación para este tipo de máquina.</translation>
    </message>
    <message>
        <source>RETORT_LLAMA_RELEASES is not a web address. Correct it, or unset it.</source>
        <translation>RETORT_LLAMA_RELEASES no es una dirección web. Corrija o elimine la variable.</translation>
    </message>
    <message>
        <source>%1 takes no more requests from this network for now. Try again in an hour.</source>
        <translation>%1 no acepta más solicitudes de esta red por ahora. Vuelva a intentarlo dentro de una hora.</translation>
    </message>
    <message>
        <source>%1 answered with status %2 when asked for llama.cpp.</source>
        <translation>%1 respondió con el estado %2 al pedirle llama.cpp.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network.</source>
        <translation>No se pudo conectar con %1: %2. Compruebe la red.</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2.</source>
        <translation>No se puede copiar %1: %2.</translation>
    </message>
    <message>
        <source>%1 does not offer %2.</source>
        <translation>%1 no ofrece %2.</translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so it cannot be verified.</source>
        <translation>%1 no da el tamaño o la suma de verificación de %2, así que no se podría verificar.</translation>
    </message>
    <message>
        <source>%1 gives no secure address for %2.</source>
        <translation>%1 no da una dirección segura para %2.</translation>
    </message>
    <message>
        <source>llama.cpp has not been offered yet. Look it up first.</source>
        <translation>Aún no se conoce ninguna descarga de llama.cpp. Búsquela primero.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>No se puede escribir en %1. Compruebe sus permisos y el espacio libre.</translation>
    </message>
    <message>
        <source>llama.cpp could not be unpacked.</source>
        <translation>No se pudo descomprimir llama.cpp.</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s archive has no llama-server.</source>
        <translation>El archivo comprimido de llama.cpp no contiene llama-server.</translation>
    </message>
    <message>
        <source>it crashed or hung</source>
        <translation>falló o se bloqueó</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s build does not start on this computer (%1). On Linux it needs OpenSSL 3 and libgomp, and on Windows the folder vc-runtime that Retort&apos;s installer brings. A model server such as Ollama is another way to run a model.</source>
        <translation>La compilación de llama.cpp no se inicia en esta máquina (%1). En Linux necesita OpenSSL 3 y libgomp, y en Windows la carpeta vc-runtime que trae el instalador de Retort. Otra forma de ejecutar un modelo es un servidor de modelos como Ollama.</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation>No se pudo reemplazar %1. Elimínelo y vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>retort::RuntimeSupply</name>
    <message>
        <source>Going on with %1, because a faster build could not be had. %2</source>
        <translation>Se continúa con %1, porque no se pudo obtener una compilación más rápida. %2</translation>
    </message>
    <message>
        <source>its source, compiled here in a few minutes</source>
        <translation>su código fuente, compilado aquí en unos minutos</translation>
    </message>
    <message>
        <source>llama.cpp could be neither downloaded nor compiled. Check the network; “packaging/dev llama” shows the whole log. It ended with: %1</source>
        <translation>No se pudo descargar ni compilar llama.cpp. Compruebe la red; «packaging/dev llama» muestra el registro completo. Terminó con: %1</translation>
    </message>
    <message>
        <source>Compiling llama.cpp for this processor. It takes some minutes, once: %1 %</source>
        <translation>Compilando llama.cpp para este procesador. Tarda unos minutos, una sola vez: %1 %</translation>
    </message>
</context>
<context>
    <name>retort::SampleTable</name>
    <message>
        <source>Sample rows</source>
        <translation>Filas de muestra</translation>
    </message>
</context>
<context>
    <name>retort::Sandbox</name>
    <message>
        <source>Windows has no built-in sandbox. Choose Docker Desktop, Podman or E2B, or choose to run code unconfined.</source>
        <translation>Windows no tiene un sandbox integrado. Elija Docker Desktop, Podman o E2B, o elija ejecutar el código sin aislar.</translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation>Sandbox local</translation>
    </message>
    <message>
        <source>Sandbox not chosen</source>
        <translation>Sandbox sin elegir</translation>
    </message>
</context>
<context>
    <name>retort::SandboxChoice</name>
    <message>
        <source>Choose where code runs</source>
        <translation>Elija dónde se ejecuta el código</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>A sandbox keeps the model&apos;s code away from your files and your network. New chats will use the same choice, and you can change it in the settings.</source>
        <translation>Un sandbox mantiene el código del modelo apartado de sus archivos y su red. Los chats nuevos usarán la misma opción, y puede cambiarla en los ajustes.</translation>
    </message>
    <message>
        <source>Use Docker or Podman</source>
        <translation>Usar Docker o Podman</translation>
    </message>
    <message>
        <source>Neither was found. Install Docker Desktop or Podman, start it, and then start Retort again.</source>
        <translation>No se encontró ninguno de los dos. Instale Docker Desktop o Podman, inícielo y luego reinicie Retort.</translation>
    </message>
    <message>
        <source>%1 is installed. Its first run builds an image, which takes some minutes.</source>
        <translation>%1 está instalado. Su primera ejecución crea una imagen, lo que tarda unos minutos.</translation>
    </message>
    <message>
        <source>Neither is installed yet.</source>
        <translation>Aún no está instalado ninguno de los dos.</translation>
    </message>
    <message>
        <source>In a container</source>
        <translation>En un contenedor</translation>
    </message>
    <message>
        <source>Docker Desktop or Podman runs the code on this computer. The code sees only a copy of the chat&apos;s files, and you are asked before it reaches the network.</source>
        <translation>Docker Desktop o Podman ejecuta el código en esta máquina. El código solo ve una copia de los archivos del chat, y se le preguntará a usted antes de que acceda a la red.</translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation>Clave de E2B</translation>
    </message>
    <message>
        <source>Your E2B key</source>
        <translation>Su clave de E2B</translation>
    </message>
    <message>
        <source>Use E2B</source>
        <translation>Usar E2B</translation>
    </message>
    <message>
        <source>E2B needs a key. Copy one from your E2B account.</source>
        <translation>E2B necesita una clave. Copie una de su cuenta de E2B.</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>En la nube</translation>
    </message>
    <message>
        <source>E2B runs the code on its servers, so there is nothing to install. It needs an account, gets the chat&apos;s files, and charges for the time.</source>
        <translation>E2B ejecuta el código en sus servidores, así que no hay nada que instalar. Requiere una cuenta, recibe los archivos del chat y cobra por el tiempo.</translation>
    </message>
    <message>
        <source>Code can read, change and send anything that you can.</source>
        <translation>El código puede leer, cambiar y enviar todo lo que usted puede.</translation>
    </message>
    <message>
        <source>Use no sandbox…</source>
        <translation>No usar sandbox…</translation>
    </message>
    <message>
        <source>Run code without a sandbox?</source>
        <translation>¿Ejecutar código sin sandbox?</translation>
    </message>
    <message>
        <source>Code will run as you, with all your files and your network. A model can be misled by a file or a web page into writing harmful code, and the allow-list is only a check, not a barrier. Read the code before you run it.</source>
        <translation>El código se ejecutará como usted, con todos sus archivos y su red. Un archivo o una página web pueden engañar a un modelo para que escriba código dañino, y la lista de permitidos es solo una comprobación, no una barrera. Lea el código antes de ejecutarlo.</translation>
    </message>
    <message>
        <source>Run code without a sandbox</source>
        <translation>Ejecutar código sin sandbox</translation>
    </message>
    <message>
        <source>Without a sandbox</source>
        <translation>Sin sandbox</translation>
    </message>
    <message>
        <source>Needs neither Docker nor an account. Retort asks before every run, and checks Python against an allow-list of analysis packages.</source>
        <translation>No requiere Docker ni cuenta. Retort pregunta antes de cada ejecución y comprueba Python con una lista de paquetes de análisis permitidos.</translation>
    </message>
</context>
<context>
    <name>retort::SandboxForm</name>
    <message>
        <source>Copy files in and out instead of mounting them</source>
        <translation>Copiar los archivos en vez de montarlos</translation>
    </message>
    <message>
        <source>Read-only folders</source>
        <translation>Carpetas de solo lectura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Retort&apos;s own; or an interpreter or virtual environment</source>
        <translation>El de Retort, o un intérprete o entorno virtual</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation>Clave de E2B</translation>
    </message>
    <message>
        <source>The stored one, else E2B_API_KEY</source>
        <translation>La guardada o, si no, E2B_API_KEY</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Choose a folder that code may read</source>
        <translation>Elegir una carpeta que el código pueda leer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Code may read</source>
        <translation>El código puede leer</translation>
    </message>
    <message>
        <source>Test the sandbox</source>
        <translation>Probar el sandbox</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>Aún sin probar.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Testing the sandbox…</source>
        <translation>Probando el sandbox…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>It works here: %1.</source>
        <translation>Funciona aquí: %1.</translation>
    </message>
</context>
<context>
    <name>retort::SandboxPrompt</name>
    <message>
        <source>Windows has no built-in sandbox. No code runs until you choose where it should.</source>
        <translation>Windows no tiene un sandbox integrado. No se ejecutará código hasta que elija dónde.</translation>
    </message>
    <message>
        <source>Choose a sandbox…</source>
        <translation>Elegir un sandbox…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>retort::SandboxStart</name>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation>Advertencia: el modo host no está aislado. El código puede leer y modificar sus archivos y usar la red, igual que usted.</translation>
    </message>
</context>
<context>
    <name>retort::SavingService</name>
    <message>
        <source>They were saved with %1, and the sandbox has %2.</source>
        <translation>Se guardaron con %1, y el sandbox tiene %2.</translation>
    </message>
    <message>
        <source>Their saved copy is damaged.</source>
        <translation>Su copia guardada está dañada.</translation>
    </message>
    <message>
        <source>The cells left %1 open, which is not the workspace&apos;s own file.</source>
        <translation>Las celdas dejaron abierto %1, que no es el archivo propio del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Loading them failed: %1.</source>
        <translation>No se pudieron cargar: %1.</translation>
    </message>
    <message>
        <source>These did not come back: %1. %2</source>
        <translation>Estas no se recuperaron: %1. %2</translation>
    </message>
    <message>
        <source>The sandbox did not load them.</source>
        <translation>El sandbox no las cargó.</translation>
    </message>
</context>
<context>
    <name>retort::ScratchSheet</name>
    <message>
        <source>Scratch code</source>
        <translation>Código del borrador</translation>
    </message>
    <message>
        <source>Your own code, run in this chat&apos;s sandbox.</source>
        <translation>Su propio código, ejecutado en el sandbox de este chat.</translation>
    </message>
</context>
<context>
    <name>retort::SeatbeltSandbox</name>
    <message>
        <source>On macOS, code can learn the names of this computer and its accounts, and whether a file that it names exists.</source>
        <translation>En macOS, el código puede averiguar los nombres de esta máquina y de sus cuentas, y si existe un archivo cuyo nombre indique.</translation>
    </message>
    <message>
        <source>macOS cannot hold code to some of the cores, so that limit is only a hint to libraries.</source>
        <translation>macOS no puede restringir el código a algunos de los núcleos, así que ese límite es solo una indicación para las bibliotecas.</translation>
    </message>
    <message>
        <source>The sandbox could not open a port for its proxy: %1</source>
        <translation>El sandbox no pudo abrir un puerto para su proxy: %1</translation>
    </message>
</context>
<context>
    <name>retort::SentLog</name>
    <message>
        <source>This request is no longer kept.</source>
        <translation>Esta solicitud ya no se conserva.</translation>
    </message>
</context>
<context>
    <name>retort::ServeCommand</name>
    <message>
        <source>serve takes options only, not “%1”.</source>
        <translation>serve solo admite opciones, no «%1».</translation>
    </message>
    <message>
        <source>Each caller gets a chat and a sandbox of its own, so serve takes neither --chat nor --e2b-id.</source>
        <translation>Cada cliente recibe su propio chat y sandbox, así que serve no admite --chat ni --e2b-id.</translation>
    </message>
    <message>
        <source>Cannot read %1, which --attach names.</source>
        <translation>No se puede leer %1, indicado en --attach.</translation>
    </message>
    <message>
        <source>No model is set up. Set FOUNDRY_PROJECT_ENDPOINT or a key such as OPENAI_API_KEY, or name a server with --base-url.</source>
        <translation>No hay ningún modelo configurado. Defina FOUNDRY_PROJECT_ENDPOINT o una clave como OPENAI_API_KEY, o indique un servidor con --base-url.</translation>
    </message>
    <message>
        <source>The built-in model is not downloaded. Run “retort setup” first, or name a .gguf file.</source>
        <translation>El modelo integrado no está descargado. Ejecute antes «retort setup» o indique un archivo .gguf.</translation>
    </message>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT.</source>
        <translation>Azure necesita una dirección. Defina FOUNDRY_PROJECT_ENDPOINT o AZURE_OPENAI_ENDPOINT.</translation>
    </message>
    <message>
        <source>No code will run, because --yes was not given.</source>
        <translation>No se ejecutará código, porque no se indicó --yes.</translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Callers can run code on this machine.</source>
        <translation>Advertencia: el modo host no está aislado. Los clientes pueden ejecutar código en esta máquina.</translation>
    </message>
    <message>
        <source>Warning: with --no-auth, whoever can reach this port can use the agent.</source>
        <translation>Advertencia: con --no-auth, cualquiera que acceda a este puerto puede usar el agente.</translation>
    </message>
    <message>
        <source>Warning: this is plain HTTP, so the token crosses the network unencrypted.</source>
        <translation>Advertencia: esto es HTTP simple, así que el token viaja por la red sin cifrar.</translation>
    </message>
    <message>
        <source>Token: %1</source>
        <translation>Token: %1</translation>
    </message>
    <message>
        <source>Serving %1 at %2</source>
        <translation>Sirviendo %1 en %2</translation>
    </message>
</context>
<context>
    <name>retort::ServedTurn</name>
    <message>
        <source>Cannot store %1: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::ServerAddress</name>
    <message>
        <source>Give the server&apos;s address, starting with https:// or http://.</source>
        <translation>Indique la dirección del servidor, empezando por https:// o http://.</translation>
    </message>
    <message>
        <source>Take the password out of the address, which is stored as plain text. Give it as the key.</source>
        <translation>Quite la contraseña de la dirección, que se guarda como texto sin cifrar. Indíquela como clave.</translation>
    </message>
</context>
<context>
    <name>retort::ServerFault</name>
    <message>
        <source>It said: “%1”</source>
        <translation>Respondió: «%1»</translation>
    </message>
    <message>
        <source>%1 needs a key.</source>
        <translation>%1 necesita una clave.</translation>
    </message>
    <message>
        <source>Add one in the settings or the environment.</source>
        <translation>Añada una en los ajustes o en el entorno.</translation>
    </message>
    <message>
        <source>%1 did not accept the key.</source>
        <translation>%1 no aceptó la clave.</translation>
    </message>
    <message>
        <source>Check the key in the settings or the environment.</source>
        <translation>Compruebe la clave en los ajustes o en el entorno.</translation>
    </message>
    <message>
        <source>The account at %1 has no credit left.</source>
        <translation>La cuenta de %1 no tiene saldo.</translation>
    </message>
    <message>
        <source>Add credit there, or choose another model.</source>
        <translation>Añada saldo allí o elija otro modelo.</translation>
    </message>
    <message>
        <source>%1 needs to know which workspace this key is used in.</source>
        <translation>%1 necesita saber en qué espacio de trabajo se usa esta clave.</translation>
    </message>
    <message>
        <source>%1 did not accept the workspace ID.</source>
        <translation>%1 no aceptó el ID del espacio de trabajo.</translation>
    </message>
    <message>
        <source>Give the workspace&apos;s ID in the model&apos;s settings, with --anthropic-workspace, or in ANTHROPIC_WORKSPACE_ID.</source>
        <translation>Indique el ID del espacio de trabajo en los ajustes del modelo, con --anthropic-workspace o en ANTHROPIC_WORKSPACE_ID.</translation>
    </message>
    <message>
        <source>The account at %1 has too little credit for this request.</source>
        <translation>La cuenta de %1 no tiene saldo suficiente para esta solicitud.</translation>
    </message>
    <message>
        <source>The account at %1 has no quota left for this model today.</source>
        <translation>A la cuenta de %1 no le queda cuota hoy para este modelo.</translation>
    </message>
    <message>
        <source>Raise the quota there, or choose another model.</source>
        <translation>Aumente allí la cuota o elija otro modelo.</translation>
    </message>
    <message>
        <source>%1 is limiting requests.</source>
        <translation>%1 está limitando las solicitudes.</translation>
    </message>
    <message>
        <source>Wait a little, then try again.</source>
        <translation>Espere un poco y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>%1 has too little memory for this model.</source>
        <translation>%1 no tiene memoria suficiente para este modelo.</translation>
    </message>
    <message>
        <source>Choose a smaller model, or a smaller context on that server.</source>
        <translation>Elija un modelo más pequeño, o un contexto menor en ese servidor.</translation>
    </message>
    <message>
        <source>The chat is too long for the model.</source>
        <translation>El chat es demasiado largo para el modelo.</translation>
    </message>
    <message>
        <source>Lower the context size, or start a new chat.</source>
        <translation>Reduzca el tamaño del contexto o inicie un chat nuevo.</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request.</source>
        <translation>El filtro de contenido de %1 rechazó la solicitud.</translation>
    </message>
    <message>
        <source>Word the request differently, or choose another model.</source>
        <translation>Redacte la solicitud de otro modo o elija otro modelo.</translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort “%2” with this model.</source>
        <translation>%1 no admite el esfuerzo de razonamiento «%2» con este modelo.</translation>
    </message>
    <message>
        <source>Choose another effort, or the default.</source>
        <translation>Elija otro esfuerzo o el predeterminado.</translation>
    </message>
    <message>
        <source>%1 does not take these pictures with this model.</source>
        <translation>%1 no admite estas imágenes con este modelo.</translation>
    </message>
    <message>
        <source>Turn pictures off in the model&apos;s settings.</source>
        <translation>Desactive las imágenes en los ajustes del modelo.</translation>
    </message>
    <message>
        <source>%1 does not take tools with this model.</source>
        <translation>%1 no admite herramientas con este modelo.</translation>
    </message>
    <message>
        <source>Use the fences mode, or choose another model.</source>
        <translation>Use el modo de bloques (fences) o elija otro modelo.</translation>
    </message>
    <message>
        <source>%1 has no such model for you.</source>
        <translation>%1 no tiene ese modelo para usted.</translation>
    </message>
    <message>
        <source>Check the model&apos;s name.</source>
        <translation>Compruebe el nombre del modelo.</translation>
    </message>
    <message>
        <source>%1 denied access.</source>
        <translation>%1 denegó el acceso.</translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation>Compruebe que la clave puede usar este modelo.</translation>
    </message>
    <message>
        <source>%1 has no such model or address.</source>
        <translation>%1 no tiene ese modelo o esa dirección.</translation>
    </message>
    <message>
        <source>%1 did not answer as a model server does.</source>
        <translation>%1 no respondió como un servidor de modelos.</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1 falló con el estado %2.</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>Vuelva a intentarlo más tarde.</translation>
    </message>
    <message>
        <source>%1 reported an error.</source>
        <translation>%1 informó de un error.</translation>
    </message>
    <message>
        <source>%1 refused the request with status %2.</source>
        <translation>%1 rechazó la solicitud con el estado %2.</translation>
    </message>
    <message>
        <source>%1 redirects to “%2”. Retort follows no redirect, so that a key stays with its server. If you trust that address, use it in the base URL.</source>
        <translation>%1 redirige a «%2». Retort no sigue redirecciones, para que la clave no salga de su servidor. Si confía en esa dirección, úsela en la URL base.</translation>
    </message>
    <message>
        <source>The server asks for a pause of %1 minutes.</source>
        <translation>El servidor pide una pausa de %1 minutos.</translation>
    </message>
    <message>
        <source>Check the base URL, which usually ends in /v1.</source>
        <translation>Compruebe la URL base, que suele terminar en /v1.</translation>
    </message>
    <message>
        <source>Check the provider, the base URL and the model&apos;s name.</source>
        <translation>Compruebe el proveedor, la URL base y el nombre del modelo.</translation>
    </message>
    <message>
        <source>The model wrote a call that %1 could not read (%2).</source>
        <translation>El modelo escribió una llamada que %1 no pudo leer (%2).</translation>
    </message>
    <message>
        <source>Try again, use the fences mode, or choose another model.</source>
        <translation>Vuelva a intentarlo, use el modo de bloques (fences) o elija otro modelo.</translation>
    </message>
    <message>
        <source>The model at %1 declined to answer (%2).</source>
        <translation>El modelo de %1 se negó a responder (%2).</translation>
    </message>
    <message>
        <source>%1 broke off the reply (%2).</source>
        <translation>%1 interrumpió la respuesta (%2).</translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate, and whether it speaks https or http.</source>
        <translation>Compruebe el certificado del servidor y si usa https o http.</translation>
    </message>
    <message>
        <source>Check the system&apos;s proxy settings.</source>
        <translation>Compruebe los ajustes de proxy del sistema.</translation>
    </message>
    <message>
        <source>Start the model server, or correct the base URL.</source>
        <translation>Inicie el servidor del modelo o corrija la URL base.</translation>
    </message>
    <message>
        <source>Check the network connection and the base URL.</source>
        <translation>Compruebe la conexión de red y la URL base.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation>No se pudo conectar con %1: %2.</translation>
    </message>
</context>
<context>
    <name>retort::ServerLaunch</name>
    <message>
        <source>It is reached by URL, and only servers with a command are supported.</source>
        <translation>Se accede a él por URL, y solo se admiten servidores con un comando.</translation>
    </message>
    <message>
        <source>Its folder %1 does not exist.</source>
        <translation>Su carpeta %1 no existe.</translation>
    </message>
    <message>
        <source>%1 is one of Retort&apos;s own keys, which no server gets. Use another variable.</source>
        <translation>%1 es una de las claves propias de Retort, que ningún servidor recibe. Use otra variable.</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it, and start Retort again.</source>
        <translation>La variable %1 no está definida. Defínala y vuelva a iniciar Retort.</translation>
    </message>
    <message>
        <source>The program %1 was not found, or may not be run.</source>
        <translation>El programa %1 no se encontró o no se puede ejecutar.</translation>
    </message>
    <message>
        <source>%1 is a batch file, which cannot be given an argument with a line break.</source>
        <translation>%1 es un archivo por lotes, al que no se puede pasar un argumento con un salto de línea.</translation>
    </message>
    <message>
        <source>%1 is in a chat&apos;s workspace, where code could change it. Move the server elsewhere.</source>
        <translation>%1 está en el espacio de trabajo de un chat, donde el código podría modificarlo. Mueva el servidor a otro lugar.</translation>
    </message>
</context>
<context>
    <name>retort::SettingsDialog</name>
    <message>
        <source>tokens</source>
        <translation>tokens</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>This chat&apos;s settings</source>
        <translation>Ajustes de este chat</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>By calling a tool</source>
        <translation>Llamando a una herramienta</translation>
    </message>
    <message>
        <source>In Markdown fences (for models without tools)</source>
        <translation>En bloques Markdown (modelos sin herramientas)</translation>
    </message>
    <message>
        <source>Proposes code</source>
        <translation>Propone código</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>Tamaño del contexto</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>Bases de datos</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>Uso del disco</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Allow-list</source>
        <translation>Permitidos</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>For this chat only.</source>
        <translation>Solo para este chat.</translation>
    </message>
    <message>
        <source>For new chats. The open chat gets the model too.</source>
        <translation>Para chats nuevos. El chat abierto también recibe el modelo.</translation>
    </message>
</context>
<context>
    <name>retort::SettingsFlow</name>
    <message>
        <source>Add and use in this chat</source>
        <translation>Añadir y usar en este chat</translation>
    </message>
</context>
<context>
    <name>retort::SetupCommand</name>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Python and the analysis packages are in %1</source>
        <translation>Python y los paquetes de análisis están en %1</translation>
    </message>
    <message>
        <source>The database drivers are installed.</source>
        <translation>Los controladores de bases de datos están instalados.</translation>
    </message>
    <message>
        <source>The document viewer is installed.</source>
        <translation>El visor de documentos está instalado.</translation>
    </message>
    <message>
        <source>The PDF writer is installed.</source>
        <translation>El generador de PDF está instalado.</translation>
    </message>
    <message>
        <source>The chart renderer is installed.</source>
        <translation>El renderizador de gráficos está instalado.</translation>
    </message>
    <message>
        <source>The local model is %1</source>
        <translation>El modelo local es %1</translation>
    </message>
    <message>
        <source>The local model was not downloaded. “retort setup --yes” gets it.</source>
        <translation>El modelo local no se descargó. «retort setup --yes» lo obtiene.</translation>
    </message>
</context>
<context>
    <name>retort::SheetTabs</name>
    <message>
        <source>Scratch</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Scratch %1</source>
        <translation>Borrador %1</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
    <message>
        <source>The tab&apos;s name:</source>
        <translation>Nombre de la pestaña:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Close “%1”?</source>
        <translation>¿Cerrar «%1»?</translation>
    </message>
    <message>
        <source>Your unsaved changes are lost. The file stays as it is.</source>
        <translation>Se perderán sus cambios sin guardar. El archivo queda como está.</translation>
    </message>
    <message>
        <source>Your changes to its cells are lost. Its file stays as it is.</source>
        <translation>Se perderán los cambios que hizo en sus celdas. Su archivo queda como está.</translation>
    </message>
    <message>
        <source>Its code is lost, except for what was run, which stays in the history.</source>
        <translation>Se perderá su código, salvo lo que se ejecutó, que queda en el historial.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>retort::SideLane</name>
    <message>
        <source>Not run. %1</source>
        <translation>No ejecutado. %1</translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation>No ejecutado: se detuvo antes de empezar.</translation>
    </message>
</context>
<context>
    <name>retort::SqlWords</name>
    <message>
        <source>database</source>
        <translation>base de datos</translation>
    </message>
    <message>
        <source>view</source>
        <translation>vista</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabla</translation>
    </message>
</context>
<context>
    <name>retort::Standing</name>
    <message>
        <source>The skills are: %1.</source>
        <translation>Las habilidades son: %1.</translation>
    </message>
    <message>
        <source>No approved skill is named “%1”.</source>
        <translation>Ninguna habilidad aprobada se llama «%1».</translation>
    </message>
    <message>
        <source>Read the skill %1</source>
        <translation>Leer la habilidad %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %n file(s)</source>
        <translation>
            <numerusform>Modificar %n archivo</numerusform>
            <numerusform>Modificar %n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Change a file</source>
        <translation>Modificar un archivo</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modificar %1</translation>
    </message>
</context>
<context>
    <name>retort::StartTrouble</name>
    <message>
        <source>Open read-only</source>
        <translation>Solo leerlo</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Mostrar en la carpeta</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The settings are damaged</source>
        <translation>Los ajustes están dañados</translation>
    </message>
    <message>
        <source>Retort can keep that file under another name and start with the default settings. Your chats are not touched.</source>
        <translation>Retort puede conservar ese archivo con otro nombre e iniciarse con los ajustes predeterminados. Sus chats no se modifican.</translation>
    </message>
    <message>
        <source>Start with the defaults</source>
        <translation>Iniciar con los ajustes predeterminados</translation>
    </message>
    <message>
        <source>The history is damaged</source>
        <translation>El historial está dañado</translation>
    </message>
    <message>
        <source>Parts of %1 cannot be read, so nothing more is written to it.</source>
        <translation>Hay partes de %1 que no se pueden leer, así que no se escribe nada más en él.</translation>
    </message>
    <message>
        <source>A repair copies all that can be read into a new history, and keeps the damaged files. If you have a backup, you can quit and put that in its place instead.</source>
        <translation>La reparación copia todo lo que se puede leer a un historial nuevo y conserva los archivos dañados. Si tiene una copia de seguridad, también puede salir y reemplazar el historial por ella.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Retort cannot start</source>
        <translation>Retort no puede iniciarse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Reparando…</translation>
    </message>
    <message>
        <source>Retort can start now</source>
        <translation>Retort ya puede iniciarse</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>retort::StatusBar</name>
    <message>
        <source>Loading the earlier messages…</source>
        <translation>Cargando los mensajes anteriores…</translation>
    </message>
    <message>
        <source>The sandbox starts when it is needed</source>
        <translation>El sandbox se inicia cuando hace falta</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Iniciando el sandbox…</translation>
    </message>
    <message>
        <source>running</source>
        <translation>ejecutando</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>inactivo</translation>
    </message>
    <message>
        <source>Last request: %L1 of %L2 tokens</source>
        <translation>Última solicitud: %L1 de %L2 tokens</translation>
    </message>
    <message>
        <source>Whole chat: %L1 of %L2</source>
        <translation>Todo el chat: %L1 de %L2</translation>
    </message>
    <message>
        <source>Whole chat: %L1</source>
        <translation>Todo el chat: %L1</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>The last request and reply against the model&apos;s context, then all requests of this chat.
Of those tokens, %L1 came from the server&apos;s cache.</source>
        <translation>La última solicitud y respuesta frente al contexto del modelo; luego, todas las solicitudes de este chat.
De esos tokens, %L1 vinieron de la caché del servidor.</translation>
    </message>
</context>
<context>
    <name>retort::StoragePage</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>The selected chats…</source>
        <translation>Chats seleccionados…</translation>
    </message>
    <message>
        <source>Past the limit, Retort tells you. It deletes nothing unless you ask.</source>
        <translation>Si se supera el límite, Retort le avisa. No elimina nada a menos que usted lo pida.</translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation>Límite de disco</translation>
    </message>
    <message>
        <source>Disk use of each chat</source>
        <translation>Uso del disco de cada chat</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Total</translation>
    </message>
    <message numerus="yes">
        <source>Chats that are not pinned and have not been used for %n day(s)</source>
        <translation>
            <numerusform>Chats que no están fijados y llevan %n día sin usarse</numerusform>
            <numerusform>Chats que no están fijados y llevan %n días sin usarse</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>Free space by deleting</source>
        <translation>Liberar espacio eliminando</translation>
    </message>
    <message>
        <source>Old file versions…</source>
        <translation>Versiones antiguas…</translation>
    </message>
    <message>
        <source>Chats&apos; packages…</source>
        <translation>Paquetes de chats…</translation>
    </message>
    <message>
        <source>Old chats…</source>
        <translation>Chats antiguos…</translation>
    </message>
    <message>
        <source>Chats take %1</source>
        <translation>Los chats ocupan %1</translation>
    </message>
    <message>
        <source>Old chats (%1)…</source>
        <translation>Chats antiguos (%1)…</translation>
    </message>
    <message>
        <source>Old file versions (%1)…</source>
        <translation>Versiones antiguas (%1)…</translation>
    </message>
    <message>
        <source>Chats&apos; packages (%1)…</source>
        <translation>Paquetes de chats (%1)…</translation>
    </message>
    <message>
        <source>Delete old file versions?</source>
        <translation>¿Eliminar las versiones antiguas de los archivos?</translation>
    </message>
    <message>
        <source>Delete the packages that chats have installed?</source>
        <translation>¿Eliminar los paquetes instalados por los chats?</translation>
    </message>
    <message>
        <source>Files that code has overwritten or deleted can then no longer be seen or restored, so old runs may no longer be undone, rewound to or replayed. Current files, attachments and the pictures in chats stay.</source>
        <translation>Los archivos que el código sobrescribió o eliminó ya no se podrán ver ni restaurar, así que quizá no se puedan deshacer ni repetir ejecuciones antiguas, ni retroceder hasta ellas. Se conservan los archivos actuales, los adjuntos y las imágenes de los chats.</translation>
    </message>
    <message>
        <source>A chat that needs one offers to install it again. Chats whose sandbox is running keep theirs.</source>
        <translation>Si un chat necesita alguno, ofrecerá volver a instalarlo. Los chats con el sandbox en ejecución conservan los suyos.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Espacio liberado: %1.</translation>
    </message>
    <message>
        <source>Their messages and their files are deleted permanently. Folders that you opened stay.</source>
        <translation>Sus mensajes y archivos se eliminan definitivamente. Las carpetas que usted abrió se conservan.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n chat(s)?</source>
        <translation>
            <numerusform>¿Eliminar %n chat?</numerusform>
            <numerusform>¿Eliminar %n chats?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::StoredChat</name>
    <message>
        <source>This chat is open in another Retort. Close it there, then open it again.</source>
        <translation>Este chat está abierto en otro Retort. Ciérrelo allí y vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>Cannot write in %1. The disk may be full or read-only. Free some space, or make it writable.</source>
        <translation>No se puede escribir en %1. Puede que el disco esté lleno o sea de solo lectura. Libere espacio o dele permiso de escritura.</translation>
    </message>
</context>
<context>
    <name>retort::SupervisorLink</name>
    <message>
        <source>The sandbox sent %1, so it was ended.</source>
        <translation>El sandbox envió %1, así que se cerró.</translation>
    </message>
    <message>
        <source>The sandbox stopped answering, so it was ended.</source>
        <translation>El sandbox dejó de responder, así que se cerró.</translation>
    </message>
</context>
<context>
    <name>retort::TableFooter</name>
    <message>
        <source>Show more rows</source>
        <translation>Mostrar más filas</translation>
    </message>
    <message>
        <source>Copies the first %L1 rows. The grid copies more.</source>
        <translation>Copia las primeras %L1 filas. En la cuadrícula se pueden copiar más.</translation>
    </message>
    <message>
        <source>As cells, for a spreadsheet or a document</source>
        <translation>Como celdas, para una hoja de cálculo o un documento</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copiar la tabla</translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation>Ver en cuadrícula</translation>
    </message>
    <message>
        <source>Shows %1 as it is now</source>
        <translation>Muestra %1 tal como está ahora</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Sin filas</translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation>Primeras %L1 de %L2 filas</translation>
    </message>
    <message>
        <source>%L1 of %L2 columns</source>
        <translation>%L1 de %L2 columnas</translation>
    </message>
</context>
<context>
    <name>retort::TeamForm</name>
    <message>
        <source>Add agent</source>
        <translation>Añadir agente</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>En orden</translation>
    </message>
    <message>
        <source>I pick the speaker</source>
        <translation>Yo elijo quién habla</translation>
    </message>
    <message>
        <source>An admin picks</source>
        <translation>Un moderador elige</translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Writes code</source>
        <translation>Escribe código</translation>
    </message>
    <message>
        <source>Reviews code</source>
        <translation>Revisa código</translation>
    </message>
    <message>
        <source>Picks the speaker</source>
        <translation>Elige quién habla</translation>
    </message>
    <message>
        <source>The chat&apos;s own, or a profile or model name</source>
        <translation>El del chat, o un nombre de perfil o modelo</translation>
    </message>
    <message>
        <source>What the others are told about this agent</source>
        <translation>Lo que se dice a los demás sobre este agente</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Nombre del equipo</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Límite de rondas</translation>
    </message>
    <message>
        <source>Word for “done”</source>
        <translation>Palabra para «listo»</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>The most turns that the agents take for one message.</source>
        <translation>El máximo de turnos de los agentes por mensaje.</translation>
    </message>
    <message>
        <source>An agent says this when the task is done.</source>
        <translation>Un agente la dice cuando la tarea está terminada.</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentes</translation>
    </message>
    <message>
        <source>Agent name</source>
        <translation>Nombre del agente</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Agente %1</translation>
    </message>
</context>
<context>
    <name>retort::TeamRules</name>
    <message numerus="yes">
        <source>Stopped at the team&apos;s limit of %n round(s).</source>
        <translation>
            <numerusform>Detenido en el límite del equipo, de %n ronda.</numerusform>
            <numerusform>Detenido en el límite del equipo, de %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who speaks next?</source>
        <translation>¿Quién habla ahora?</translation>
    </message>
    <message>
        <source>The team has no agent that speaks. Edit the team.</source>
        <translation>El equipo no tiene ningún agente que hable. Edite el equipo.</translation>
    </message>
    <message>
        <source>%1 has finished this task. Reply, or go on.</source>
        <translation>%1 terminó esta tarea. Responda o continúe.</translation>
    </message>
    <message>
        <source>Reply to %1, or let it go on.</source>
        <translation>Responda a %1 o deje que continúe.</translation>
    </message>
    <message>
        <source>%1 has reached the limit of requests. Reply, or let it go on.</source>
        <translation>%1 llegó al límite de solicitudes. Responda o deje que continúe.</translation>
    </message>
    <message>
        <source>Not run: the same message ended the task.</source>
        <translation>No ejecutado: el mismo mensaje dio fin a la tarea.</translation>
    </message>
    <message>
        <source>Begin.</source>
        <translation>Empieza.</translation>
    </message>
</context>
<context>
    <name>retort::Terminal</name>
    <message>
        <source>Your reply (Enter goes on, “exit” ends): </source>
        <translation>Su respuesta (Enter continúa, «exit» termina): </translation>
    </message>
    <message>
        <source>A number or a name (Enter for %1, “exit” ends): </source>
        <translation>Un número o un nombre (Enter para %1, «exit» termina): </translation>
    </message>
    <message>
        <source>Cannot write a file to edit: %1</source>
        <translation>No se puede escribir un archivo para editar: %1</translation>
    </message>
    <message>
        <source>Cannot start %1. Set EDITOR to your editor.</source>
        <translation>No se puede iniciar %1. Ponga su editor en EDITOR.</translation>
    </message>
</context>
<context>
    <name>retort::TerminalChat</name>
    <message>
        <source>Name it with --work-dir.</source>
        <translation>Indíquela con --work-dir.</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>Tarea %1: %2</translation>
    </message>
    <message>
        <source>To let code read one: --allow-file FILE</source>
        <translation>Para que el código pueda leer uno: --allow-file ARCHIVO</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parámetros: %1</translation>
    </message>
    <message>
        <source>This writes to %1, and cannot be undone. Send it? [y]es or [n]o </source>
        <translation>Esto escribe en %1 y no se puede deshacer. ¿Enviarlo? [y] sí o [n] no </translation>
    </message>
    <message>
        <source>To allow it: --allow-host %1</source>
        <translation>Para permitirlo: --allow-host %1</translation>
    </message>
    <message>
        <source>In host mode, code is checked against the allow-list unless you give --no-validate.</source>
        <translation>En el modo host, el código se comprueba con la lista de permitidos salvo que indique --no-validate.</translation>
    </message>
    <message>
        <source>To let code change files that cannot be kept: --allow-unkept</source>
        <translation>Para que el código pueda modificar archivos que no se pueden conservar: --allow-unkept</translation>
    </message>
    <message>
        <source>The output was cut. More of it is in %1</source>
        <translation>La salida se recortó. Hay más en %1</translation>
    </message>
</context>
<context>
    <name>retort::TerminalReplay</name>
    <message>
        <source>--%1 does not go with this command, which uses a fresh workspace and sandbox.</source>
        <translation>--%1 no se puede usar con este comando, que emplea un espacio de trabajo y un sandbox nuevos.</translation>
    </message>
    <message>
        <source>The chat&apos;s code reached these hosts, which stay closed without --reopen-hosts: %1</source>
        <translation>El código del chat llegó a estos hosts, que siguen cerrados sin --reopen-hosts: %1</translation>
    </message>
    <message>
        <source>The chat&apos;s code reached these hosts: %1. Reopen them? [y/N]</source>
        <translation>El código del chat llegó a estos hosts: %1. ¿Reabrirlos? [y/N]</translation>
    </message>
</context>
<context>
    <name>retort::TextDialog</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Resultado: %1</translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation>Sin resultado: %1</translation>
    </message>
    <message>
        <source>%1 of %2, %L3 s</source>
        <translation>%1 de %2, %L3 s</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>Argumentos: %1</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>Llamadas a herramientas</translation>
    </message>
    <message>
        <source>Allow this write</source>
        <translation>Permitir esta escritura</translation>
    </message>
    <message>
        <source>Undo cannot take this back.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parámetros: %1</translation>
    </message>
    <message>
        <source>Write to %1</source>
        <translation>Escribir en %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version. Files stay as they are.</source>
        <translation>El chat a partir de aquí se conserva como otra versión. Los archivos quedan como están.</translation>
    </message>
    <message>
        <source>Edit the message</source>
        <translation>Editar el mensaje</translation>
    </message>
</context>
<context>
    <name>retort::TextFile</name>
    <message>
        <source>%1 is a link, and no link is followed</source>
        <translation>%1 es un enlace, y los enlaces no se siguen</translation>
    </message>
    <message>
        <source>%1 is no ordinary file</source>
        <translation>%1 no es un archivo normal</translation>
    </message>
    <message>
        <source>%1 is no folder</source>
        <translation>%1 no es una carpeta</translation>
    </message>
    <message>
        <source>it is larger than %L1 KiB</source>
        <translation>ocupa más de %L1 KiB</translation>
    </message>
</context>
<context>
    <name>retort::TextReporter</name>
    <message>
        <source>Chat %1, working in %2</source>
        <translation>Chat %1, trabajando en %2</translation>
    </message>
    <message>
        <source>[hint] %1</source>
        <translation>[sugerencia] %1</translation>
    </message>
    <message>
        <source>[tool] %1</source>
        <translation>[herramienta] %1</translation>
    </message>
    <message>
        <source>[query] %1</source>
        <translation>[consulta] %1</translation>
    </message>
    <message>
        <source>[data] %1</source>
        <translation>[datos] %1</translation>
    </message>
    <message>
        <source>The interpreter was restarted. Only variables that were saved before this run come back.</source>
        <translation>Se reinició el intérprete. Solo se recuperan las variables guardadas antes de esta ejecución.</translation>
    </message>
    <message>
        <source>[picture] %1</source>
        <translation>[imagen] %1</translation>
    </message>
    <message>
        <source>This chat has used %L1 tokens.</source>
        <translation>Este chat ha usado %L1 tokens.</translation>
    </message>
</context>
<context>
    <name>retort::Toasts</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>retort::ToolHub</name>
    <message>
        <source>It was changed or removed in the settings.</source>
        <translation>Se modificó o se quitó en los ajustes.</translation>
    </message>
    <message>
        <source>It was restarted.</source>
        <translation>Se reinició.</translation>
    </message>
    <message>
        <source>There is no tool “%1”, nor any other.</source>
        <translation>No existe la herramienta «%1» ni ninguna otra.</translation>
    </message>
    <message>
        <source>There is no tool “%1”. Use one of: %2.</source>
        <translation>No existe la herramienta «%1». Use una de estas: %2.</translation>
    </message>
    <message>
        <source>Tool server “%1”: %2</source>
        <translation>Servidor de herramientas «%1»: %2</translation>
    </message>
    <message>
        <source>The tool&apos;s server was changed or removed in the settings.</source>
        <translation>El servidor de la herramienta se modificó o se quitó en los ajustes.</translation>
    </message>
    <message>
        <source>There are more than %1 servers.</source>
        <translation>Hay más de %1 servidores.</translation>
    </message>
</context>
<context>
    <name>retort::ToolRules</name>
    <message>
        <source>Give the server a name.</source>
        <translation>Dé un nombre al servidor.</translation>
    </message>
    <message>
        <source>There is already a server called “%1”.</source>
        <translation>Ya hay un servidor llamado «%1».</translation>
    </message>
    <message>
        <source>One value looks like a secret, and settings keep none.
Write %1 in its place, and set that variable.</source>
        <translation>Un valor parece un secreto, y los ajustes no guardan secretos.
Escriba %1 en su lugar y defina esa variable.</translation>
    </message>
    <message>
        <source>“%1” was left out, because it is reached by URL.</source>
        <translation>Se omitió «%1», porque se accede a él por URL.</translation>
    </message>
    <message>
        <source>This replaces your server of that name.</source>
        <translation>Esto reemplaza su servidor del mismo nombre.</translation>
    </message>
    <message>
        <source>Secrets were not stored. Set these variables and start Retort again: %1</source>
        <translation>Los secretos no se guardaron. Defina estas variables y vuelva a iniciar Retort: %1</translation>
    </message>
    <message>
        <source>The file has no server with a command.</source>
        <translation>El archivo no tiene ningún servidor con un comando.</translation>
    </message>
    <message>
        <source>The file&apos;s commands are too long to show. Import fewer at a time.</source>
        <translation>Los comandos del archivo son demasiado largos para mostrarlos. Importe menos a la vez.</translation>
    </message>
    <message>
        <source>There can be at most %1 servers.</source>
        <translation>Puede haber como máximo %1 servidores.</translation>
    </message>
</context>
<context>
    <name>retort::ToolServerDialog</name>
    <message>
        <source>Offer its tools</source>
        <translation>Ofrecer sus herramientas</translation>
    </message>
    <message>
        <source>Add a tool server</source>
        <translation>Añadir un servidor de herramientas</translation>
    </message>
    <message>
        <source>Edit a tool server</source>
        <translation>Editar un servidor de herramientas</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>The command runs on this computer with your rights.</source>
        <translation>El comando se ejecuta en esta máquina con los permisos de usted.</translation>
    </message>
    <message>
        <source>For a secret, write ${NAME} and set that variable before you start Retort.</source>
        <translation>Para un secreto, escriba ${NAME} y defina esa variable antes de iniciar Retort.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Write each variable on a line of its own, as NAME=value.</source>
        <translation>Escriba cada variable en su propia línea, como NOMBRE=valor.</translation>
    </message>
</context>
<context>
    <name>retort::ToolService</name>
    <message>
        <source>The code stopped waiting for it.</source>
        <translation>El código dejó de esperarla.</translation>
    </message>
    <message>
        <source>The run ended before the tool answered.</source>
        <translation>La ejecución terminó antes de que la herramienta respondiera.</translation>
    </message>
    <message>
        <source>Tools can be called only while a cell runs.</source>
        <translation>Solo se puede llamar a herramientas mientras se ejecuta una celda.</translation>
    </message>
    <message>
        <source>One run may call tools %1 times.</source>
        <translation>Una ejecución puede llamar a herramientas %1 veces.</translation>
    </message>
    <message>
        <source>The arguments are too deeply nested, or not JSON.</source>
        <translation>Los argumentos están demasiado anidados o no son JSON.</translation>
    </message>
    <message>
        <source>Tools are not called while code is run again, and the first run has no recorded answer of %1 to these arguments.</source>
        <translation>No se llama a las herramientas al volver a ejecutar código, y la primera ejecución no registró ninguna respuesta de %1 a estos argumentos.</translation>
    </message>
    <message>
        <source>This answer of %1 was not recorded, because a run keeps at most %2 MiB of answers.</source>
        <translation>Esta respuesta de %1 no se registró, porque una ejecución conserva como máximo %2 MiB de respuestas.</translation>
    </message>
    <message>
        <source>The user has not allowed the tool %1.</source>
        <translation>El usuario no ha permitido la herramienta %1.</translation>
    </message>
</context>
<context>
    <name>retort::ToolsPage</name>
    <message>
        <source>Tool servers</source>
        <translation>Servidores de herramientas</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>Sin servidores</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>Permitido sin preguntar</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Add the example</source>
        <translation>Añadir el ejemplo</translation>
    </message>
    <message>
        <source>Reads the servers of an mcpServers file.</source>
        <translation>Lee los servidores de un archivo mcpServers.</translation>
    </message>
    <message>
        <source>Server lists (*.json);;All files (*)</source>
        <translation>Listas de servidores (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import tool servers</source>
        <translation>Importar servidores de herramientas</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove the server “%1”?</source>
        <translation>¿Quitar el servidor «%1»?</translation>
    </message>
    <message>
        <source>Its tools will be gone from all chats.</source>
        <translation>Sus herramientas desaparecerán de todos los chats.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Revocar</translation>
    </message>
    <message>
        <source>Tools of the server</source>
        <translation>Herramientas del servidor</translation>
    </message>
    <message>
        <source>The tools of the chosen server appear here.</source>
        <translation>Aquí aparecen las herramientas del servidor elegido.</translation>
    </message>
    <message>
        <source>Code can call the tools of MCP servers. They run outside the sandbox, so you are asked first. Changes here take effect at once.</source>
        <translation>El código puede llamar a las herramientas de servidores MCP. Se ejecutan fuera del sandbox, así que antes se le pregunta. Estos cambios se aplican de inmediato.</translation>
    </message>
    <message>
        <source>These servers come from --tools. Start Retort without it to use or change your own.</source>
        <translation>Estos servidores vienen de --tools. Inicie Retort sin esa opción para usar o modificar los suyos.</translation>
    </message>
    <message>
        <source>Run these commands on this computer, with your rights?</source>
        <translation>¿Ejecutar estos comandos en esta máquina, con los permisos de usted?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, for a server that has changed or is gone</source>
        <translation>%1, de un servidor que cambió o ya no existe</translation>
    </message>
    <message>
        <source>%1, always</source>
        <translation>%1, siempre</translation>
    </message>
    <message>
        <source>%1, in this chat</source>
        <translation>%1, en este chat</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>desactivado</translation>
    </message>
    <message>
        <source>starting…</source>
        <translation>iniciando…</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>no funciona</translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n herramienta</numerusform>
            <numerusform>%n herramientas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TranscriptModel</name>
    <message>
        <source>Show in the output</source>
        <translation>Mostrar en la salida</translation>
    </message>
    <message>
        <source>Found in a part that is left out above:</source>
        <translation>Se encontró en una parte omitida arriba:</translation>
    </message>
</context>
<context>
    <name>retort::TranscriptReader</name>
    <message>
        <source>You: %1</source>
        <translation>Usted: %1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modelo: %1</translation>
    </message>
</context>
<context>
    <name>retort::TranscriptView</name>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
</context>
<context>
    <name>retort::Tunnel</name>
    <message>
        <source>This is not a well-formed host and port. Use a plain name, or an address as 192.0.2.1.</source>
        <translation>El host y el puerto no están bien formados. Use un nombre simple o una dirección como 192.0.2.1.</translation>
    </message>
    <message>
        <source>The request has a malformed chunk.</source>
        <translation>La solicitud tiene un fragmento mal formado.</translation>
    </message>
    <message>
        <source>The connection was closed without an answer. Try again.</source>
        <translation>La conexión se cerró sin respuesta. Vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The answer is not HTTP. Check the port, or use https://.</source>
        <translation>La respuesta no es HTTP. Compruebe el puerto o use https://.</translation>
    </message>
    <message>
        <source>The system&apos;s proxy answered with status %1. Check its settings.</source>
        <translation>El proxy del sistema respondió con el estado %1. Compruebe sus ajustes.</translation>
    </message>
    <message>
        <source>It had not answered yet when the request ended.</source>
        <translation>Aún no había respondido cuando terminó la solicitud.</translation>
    </message>
</context>
<context>
    <name>retort::Turn</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run.</source>
        <translation>La respuesta alcanzó el límite de longitud del modelo, así que no se ejecutó nada de ella.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Stopped: the model sent three empty replies in a row.</source>
        <translation>Detenido: el modelo envió tres respuestas vacías seguidas.</translation>
    </message>
    <message>
        <source>Stopped: the model keeps proposing code that has already run.</source>
        <translation>Detenido: el modelo sigue proponiendo código que ya se ejecutó.</translation>
    </message>
    <message>
        <source>Stopped: the same code failed the same way three times.</source>
        <translation>Detenido: el mismo código falló tres veces del mismo modo.</translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %n model request(s) for one message.</source>
        <translation>
            <numerusform>Detenido en el límite de %n solicitud al modelo por mensaje.</numerusform>
            <numerusform>Detenido en el límite de %n solicitudes al modelo por mensaje.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TypingAid</name>
    <message>
        <source>No completions.</source>
        <translation>No hay sugerencias.</translation>
    </message>
    <message>
        <source>No help is known for this.</source>
        <translation>No hay ayuda para esto.</translation>
    </message>
    <message>
        <source>More is known when the running code has ended.</source>
        <translation>Habrá más información cuando termine el código en ejecución.</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>Iniciando el sandbox…</translation>
    </message>
    <message>
        <source>Run some code to get help on its variables.</source>
        <translation>Habrá más información cuando se haya ejecutado algo de código.</translation>
    </message>
</context>
<context>
    <name>retort::UnconfinedSandbox</name>
    <message>
        <source>Code is not confined: it can read, change and send anything that you can.</source>
        <translation>El código no está aislado: puede leer, modificar y enviar todo lo que usted pueda.</translation>
    </message>
    <message>
        <source>Host (unconfined)</source>
        <translation>Host (sin aislar)</translation>
    </message>
    <message>
        <source>Unconfined</source>
        <translation>Sin aislar</translation>
    </message>
    <message>
        <source>Code runs as you, with your files and your network. Retort asks before every run.</source>
        <translation>El código se ejecuta como usted, con sus archivos y su red. Retort pregunta antes de cada ejecución.</translation>
    </message>
</context>
<context>
    <name>retort::UndoCommand</name>
    <message>
        <source>There is no undo to take back.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>There is nothing to undo: no run that still counts has changed files or variables.</source>
        <translation>No hay nada que deshacer: ninguna ejecución vigente ha cambiado archivos ni variables.</translation>
    </message>
    <message>
        <source>Nothing was undone. %1 Give --partly to undo the rest.</source>
        <translation>No se deshizo nada. %1 Indique --partly para deshacer el resto.</translation>
    </message>
    <message>
        <source>These files have changed since: %1. Move them away, or decide in the window.</source>
        <translation>Estos archivos han cambiado desde entonces: %1. Muévalos a otro lugar o decida en la ventana.</translation>
    </message>
    <message>
        <source>These cannot be restored, because a version was not kept: %1.</source>
        <translation>Estos no se pueden restaurar, porque no se conservó una versión: %1.</translation>
    </message>
    <message>
        <source>These cannot be restored, because something else is in their place: %1.</source>
        <translation>Estos no se pueden restaurar, porque hay otra cosa en su lugar: %1.</translation>
    </message>
    <message>
        <source>These changed while the code ran, by it or by you: %1. With --all they go back too.</source>
        <translation>Estos se modificaron durante la ejecución, por el código o por usted: %1. Con --all también se restauran.</translation>
    </message>
    <message>
        <source>The variables need cells to run again that could have effects: %1. Give --run-again when the chat goes on.</source>
        <translation>Las variables requieren volver a ejecutar celdas que podrían tener efectos secundarios: %1. Indique --run-again al continuar el chat.</translation>
    </message>
    <message>
        <source>The variables need cells that did not finish: %1.</source>
        <translation>Las variables requieren celdas que no terminaron: %1.</translation>
    </message>
    <message>
        <source>Name the chat: retort undo ID</source>
        <translation>Indique el chat: retort undo ID</translation>
    </message>
</context>
<context>
    <name>retort::Unpacker</name>
    <message>
        <source>The archive is damaged.</source>
        <translation>El archivo comprimido está dañado.</translation>
    </message>
    <message>
        <source>The archive holds more than Retort unpacks.</source>
        <translation>El archivo comprimido contiene más de lo que Retort descomprime.</translation>
    </message>
    <message>
        <source>The archive has an entry that is not safe to unpack: %1</source>
        <translation>El archivo comprimido tiene una entrada que no es seguro descomprimir: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space.</source>
        <translation>No se puede escribir %1: %2. Compruebe el espacio libre.</translation>
    </message>
</context>
<context>
    <name>retort::UserSaves</name>
    <message>
        <source>Its folder cannot be opened: %1</source>
        <translation>No se puede abrir su carpeta: %1</translation>
    </message>
    <message>
        <source>A link or a folder is in its place</source>
        <translation>Hay un enlace o una carpeta en su lugar</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>Es de solo lectura</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>No se puede escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>retort::VariablesPlan</name>
    <message>
        <source>The sandbox had too little memory left to save the latest variables.</source>
        <translation>Al sandbox le quedaba muy poca memoria para guardar las últimas variables.</translation>
    </message>
    <message>
        <source>The latest variables were too large to save.</source>
        <translation>Las últimas variables eran demasiado grandes para guardarlas.</translation>
    </message>
    <message>
        <source>The disk had no room for the latest variables.</source>
        <translation>No había espacio en el disco para las últimas variables.</translation>
    </message>
    <message>
        <source>The variables were not saved as they stand after these cells.</source>
        <translation>Las variables no se guardaron tal como quedaron tras estas celdas.</translation>
    </message>
    <message>
        <source>The variables were saved by another kind of sandbox, which alone may load them.</source>
        <translation>Las variables las guardó otro tipo de sandbox, que es el único que puede cargarlas.</translation>
    </message>
    <message>
        <source>These cannot be saved: %1.</source>
        <translation>Estas no se pueden guardar: %1.</translation>
    </message>
    <message>
        <source>The variables of %1 are never saved.</source>
        <translation>Las variables de %1 nunca se guardan.</translation>
    </message>
</context>
<context>
    <name>retort::VariablesReturn</name>
    <message>
        <source>Bringing the variables back…</source>
        <translation>Recuperando las variables…</translation>
    </message>
    <message>
        <source>Running them was cancelled.</source>
        <translation>Se canceló su ejecución.</translation>
    </message>
    <message>
        <source>They used the network, so they wait for your yes.</source>
        <translation>Usaron la red, así que esperan su aprobación.</translation>
    </message>
    <message>
        <source>They would run unconfined, so they wait for your yes.</source>
        <translation>Se ejecutarían sin aislar, así que esperan su aprobación.</translation>
    </message>
    <message>
        <source>The saved variables are back.</source>
        <translation>Se recuperaron las variables guardadas.</translation>
    </message>
    <message>
        <source>The saved variables are back. No cell ran again.</source>
        <translation>Se recuperaron las variables guardadas. No se volvió a ejecutar ninguna celda.</translation>
    </message>
    <message>
        <source>The variables are back as an earlier run left them.</source>
        <translation>Las variables se recuperaron tal como las dejó una ejecución anterior.</translation>
    </message>
    <message>
        <source>What these cells made is missing: %1.</source>
        <translation>Falta lo que crearon estas celdas: %1.</translation>
    </message>
    <message>
        <source>%1 did not finish the first time, and was left out.</source>
        <translation>%1 no terminó la primera vez y se omitió.</translation>
    </message>
    <message>
        <source>Rebuilding variables: cell %L1 of %L2…</source>
        <translation>Reconstruyendo variables: celda %L1 de %L2…</translation>
    </message>
    <message>
        <source>%1 failed this time: %2</source>
        <translation>%1 falló esta vez: %2</translation>
    </message>
    <message>
        <source>%1 gave other output this time, so its values may differ.</source>
        <translation>%1 dio otra salida esta vez, así que sus valores pueden diferir.</translation>
    </message>
    <message>
        <source>The shell did not come back whole: %1</source>
        <translation>El shell no se recuperó por completo: %1</translation>
    </message>
    <message>
        <source>Until the sandbox is restarted, code works on a mirror of the workspace, which lacks links and files over 2 GiB, and cannot change a Git repository.</source>
        <translation>Hasta que se reinicie el sandbox, el código trabaja sobre una réplica del espacio de trabajo, sin enlaces ni archivos de más de 2 GiB, y no puede modificar un repositorio Git.</translation>
    </message>
    <message>
        <source>The variables were not rebuilt. %1</source>
        <translation>Las variables no se reconstruyeron. %1</translation>
    </message>
    <message numerus="yes">
        <source>Variables were rebuilt by running %n cell(s) again.</source>
        <translation>
            <numerusform>Las variables se reconstruyeron volviendo a ejecutar %n celda.</numerusform>
            <numerusform>Las variables se reconstruyeron volviendo a ejecutar %n celdas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The variables are back, after running %n cell(s) again: %1.</source>
        <translation>
            <numerusform>Las variables se recuperaron tras volver a ejecutar %n celda: %1.</numerusform>
            <numerusform>Las variables se recuperaron tras volver a ejecutar %n celdas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These variables are gone: %1.</source>
        <translation>Se perdieron estas variables: %1.</translation>
    </message>
    <message>
        <source>These variables are gone, since passwords and keys are never saved: %1.</source>
        <translation>Se perdieron estas variables, porque las contraseñas y claves nunca se guardan: %1.</translation>
    </message>
    <message>
        <source>These connections are open again, without their temporary tables, settings and uncommitted changes: %1.</source>
        <translation>Estas conexiones vuelven a estar abiertas, sin sus tablas temporales, ajustes ni cambios sin confirmar: %1.</translation>
    </message>
    <message>
        <source>The variables of earlier runs are gone. Files remain.</source>
        <translation>Se perdieron las variables de las ejecuciones anteriores. Los archivos se conservan.</translation>
    </message>
    <message>
        <source>Running the cells again was cancelled.</source>
        <translation>Se canceló la nueva ejecución de las celdas.</translation>
    </message>
</context>
<context>
    <name>retort::VariablesTab</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
</context>
<context>
    <name>retort::VariablesView</name>
    <message>
        <source>The variables of Python code appear here after it has run.</source>
        <translation>Las variables del código Python aparecen aquí tras ejecutarlo.</translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation>Ver en cuadrícula</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Back to the variables</source>
        <translation>Volver a las variables</translation>
    </message>
    <message>
        <source>Code has run since this table was opened.</source>
        <translation>Se ha ejecutado código desde que se abrió esta tabla.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>The sandbox has ended. Its saved variables come back with the next run.</source>
        <translation>El sandbox ha terminado. Sus variables guardadas se recuperan con la próxima ejecución.</translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation>Primeras %L1 de %L2 filas</translation>
    </message>
    <message>
        <source>The table could not be written to a file: %1</source>
        <translation>No se pudo escribir la tabla en un archivo: %1</translation>
    </message>
    <message>
        <source>The table opens when the code that is running has ended.</source>
        <translation>La tabla se abrirá cuando termine el código en ejecución.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
</context>
<context>
    <name>retort::ViewerPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>To see it with its formats, Retort needs the document viewer (%1 MB).</source>
        <translation>Para verlo con su formato, Retort necesita el visor de documentos (%1 MB).</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
</context>
<context>
    <name>retort::Watchdog</name>
    <message>
        <source>Out of memory: the code used more than the limit of %1 MiB, so its largest process was killed. Work on less data at a time, or raise the memory limit.</source>
        <translation>Memoria agotada: el código superó el límite de %1 MiB, así que se terminó su proceso más grande. Trabaje con menos datos a la vez o aumente el límite de memoria.</translation>
    </message>
    <message>
        <source>The code started more than %1 processes, so the sandbox was ended. Start fewer, or raise the limit.</source>
        <translation>El código inició más de %1 procesos, así que se cerró el sandbox. Inicie menos o aumente el límite.</translation>
    </message>
    <message>
        <source>The code started more than %1 threads, so the sandbox was ended. Start fewer, or raise the limit on processes.</source>
        <translation>El código inició más de %1 hilos, así que se cerró el sandbox. Inicie menos o aumente el límite de procesos.</translation>
    </message>
</context>
<context>
    <name>retort::WindowLayout</name>
    <message>
        <source>Larger text would not fit this screen.</source>
        <translation>Un texto más grande no cabría en esta pantalla.</translation>
    </message>
</context>
<context>
    <name>retort::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>&amp;Chat</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>Có&amp;digo</translation>
    </message>
    <message>
        <source>E&amp;ditor</source>
        <translation>Ed&amp;itor</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Retort</source>
        <translation>&amp;Acerca de Retort</translation>
    </message>
    <message>
        <source>&amp;New chat</source>
        <translation>&amp;Nuevo chat</translation>
    </message>
    <message>
        <source>New chat o&amp;utside the project</source>
        <translation>Nuevo chat &amp;fuera del proyecto</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a note&amp;book…</source>
        <translation>A&amp;brir un cuaderno…</translation>
    </message>
    <message>
        <source>Jupyter notebooks (*.ipynb)</source>
        <translation>Cuadernos de Jupyter (*.ipynb)</translation>
    </message>
    <message>
        <source>Open a folder as a &amp;project…</source>
        <translation>Abrir una carpeta como &amp;proyecto…</translation>
    </message>
    <message>
        <source>Re&amp;cent projects</source>
        <translation>Proyectos &amp;recientes</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace in code</source>
        <translation>Buscar y reempla&amp;zar en el código</translation>
    </message>
    <message>
        <source>Run &amp;all cells or proposals</source>
        <translation>Ejecutar &amp;todas las celdas o propuestas</translation>
    </message>
    <message>
        <source>Open the last &amp;code in Scratch</source>
        <translation>Abrir el último &amp;código en el borrador</translation>
    </message>
    <message>
        <source>&amp;New Scratch tab</source>
        <translation>&amp;Nueva pestaña de borrador</translation>
    </message>
    <message>
        <source>Go to the cha&amp;t</source>
        <translation>Ir al c&amp;hat</translation>
    </message>
    <message>
        <source>&amp;Attach files…</source>
        <translation>A&amp;djuntar archivos…</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Abrir archivos</translation>
    </message>
    <message>
        <source>Open a notebook</source>
        <translation>Abrir un cuaderno</translation>
    </message>
    <message>
        <source>Attach &amp;folder…</source>
        <translation>Adjuntar &amp;carpeta…</translation>
    </message>
    <message>
        <source>Export a &amp;report…</source>
        <translation>Exportar un &amp;informe…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>&amp;Teams…</source>
        <translation>&amp;Equipos…</translation>
    </message>
    <message>
        <source>&amp;Disk use…</source>
        <translation>&amp;Uso del disco…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Search chats</source>
        <translation>Buscar c&amp;hats</translation>
    </message>
    <message>
        <source>&amp;Edit the last message…</source>
        <translation>Editar el último &amp;mensaje…</translation>
    </message>
    <message>
        <source>Re&amp;generate the answer</source>
        <translation>Re&amp;generar la respuesta</translation>
    </message>
    <message>
        <source>Re&amp;wind the last message…</source>
        <translation>Retroceder el último mensa&amp;je…</translation>
    </message>
    <message>
        <source>C&amp;opy the last answer</source>
        <translation>&amp;Copiar la última respuesta</translation>
    </message>
    <message>
        <source>Re&amp;member this…</source>
        <translation>&amp;Recordar esto…</translation>
    </message>
    <message>
        <source>Repla&amp;y…</source>
        <translation>Repe&amp;tir…</translation>
    </message>
    <message>
        <source>Run on &amp;new data…</source>
        <translation>Ejecutar con datos n&amp;uevos…</translation>
    </message>
    <message>
        <source>What &amp;left this machine…</source>
        <translation>Lo &amp;que salió de esta máquina…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>E&amp;liminar…</translation>
    </message>
    <message>
        <source>The project&apos;s &amp;instructions…</source>
        <translation>&amp;Instrucciones del proyecto…</translation>
    </message>
    <message>
        <source>This &amp;chat&apos;s settings…</source>
        <translation>&amp;Ajustes de este chat…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Run the selection or the &amp;line</source>
        <translation>Ejecutar la selección o la &amp;línea</translation>
    </message>
    <message>
        <source>Run the last code a&amp;gain</source>
        <translation>Ejecutar de &amp;nuevo el último código</translation>
    </message>
    <message>
        <source>&amp;Edit the proposal</source>
        <translation>Editar la &amp;propuesta</translation>
    </message>
    <message>
        <source>&amp;Decline…</source>
        <translation>&amp;Rechazar…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>Res&amp;tart the sandbox</source>
        <translation>Reiniciar el &amp;sandbox</translation>
    </message>
    <message>
        <source>&amp;Undo the last run</source>
        <translation>Des&amp;hacer la última ejecución</translation>
    </message>
    <message>
        <source>Rebuild the &amp;variables…</source>
        <translation>Reconstruir las &amp;variables…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>&amp;Completar</translation>
    </message>
    <message>
        <source>&amp;Help on this name</source>
        <translation>A&amp;yuda sobre este nombre</translation>
    </message>
    <message>
        <source>Toggle co&amp;mment</source>
        <translation>Co&amp;mentar o descomentar</translation>
    </message>
    <message>
        <source>H&amp;istory of what was run…</source>
        <translation>&amp;Historial de ejecuciones…</translation>
    </message>
    <message>
        <source>&amp;Rename the tab…</source>
        <translation>&amp;Renombrar la pestaña…</translation>
    </message>
    <message>
        <source>C&amp;lose the tab</source>
        <translation>Cerrar la &amp;pestaña</translation>
    </message>
    <message>
        <source>Ne&amp;xt tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>&amp;Paleta de comandos…</translation>
    </message>
    <message>
        <source>Show or hide the &amp;list of chats</source>
        <translation>Mostrar u ocultar la &amp;lista de chats</translation>
    </message>
    <message>
        <source>Show or hide the &amp;side panel</source>
        <translation>Mostrar u &amp;ocultar el panel lateral</translation>
    </message>
    <message>
        <source>Go to the &amp;message box</source>
        <translation>Ir al cuadro de &amp;mensaje</translation>
    </message>
    <message>
        <source>Go to S&amp;cratch</source>
        <translation>Ir al &amp;borrador</translation>
    </message>
    <message>
        <source>&amp;Go to Files</source>
        <translation>&amp;Ir a Archivos</translation>
    </message>
    <message>
        <source>Go to &amp;Variables</source>
        <translation>Ir a &amp;Variables</translation>
    </message>
    <message>
        <source>Go to &amp;Data</source>
        <translation>Ir a &amp;Datos</translation>
    </message>
    <message>
        <source>&amp;Enlarge the output</source>
        <translation>Ampliar la &amp;salida</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Restablecer el diseño</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>Des&amp;fijar</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Fijar</translation>
    </message>
</context>
<context>
    <name>retort::WorkbookPreview</name>
    <message>
        <source>Sheet of %1</source>
        <translation>Hoja de %1</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>Leyendo la hoja…</translation>
    </message>
    <message>
        <source>This sheet cannot be shown with its formats. Try Table.</source>
        <translation>Esta hoja no se puede mostrar con su formato. Pruebe con «Tabla».</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
</context>
<context>
    <name>retort::WorksheetView</name>
    <message>
        <source>Charts and pictures: %1</source>
        <translation>Gráficos e imágenes: %1</translation>
    </message>
</context>
<context>
    <name>retort::WorkspaceTree</name>
    <message>
        <source>Only in this chat</source>
        <translation>Solo en este chat</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>Buscar un archivo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Pictures that runs displayed, and files that are no longer on disk</source>
        <translation>Imágenes que mostraron las ejecuciones y archivos que ya no están en el disco</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Holds files of this chat</source>
        <translation>Contiene archivos de este chat</translation>
    </message>
    <message>
        <source>Show more (%L1 left)</source>
        <translation>Ver más (quedan %L1)</translation>
    </message>
    <message>
        <source>No file matches</source>
        <translation>Ningún archivo coincide</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Sin archivos</translation>
    </message>
</context>
<context>
    <name>retort::ZoomView</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
</context>
</TS>
