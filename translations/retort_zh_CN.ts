<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AllowList</name>
    <message>
        <source>“%1” is not syntax that can be blocked. Use: %2</source>
        <translation>“%1”不是可禁止的语法。请使用：%2</translation>
    </message>
    <message>
        <source>“%1” is not a Python name.</source>
        <translation>“%1”不是有效的 Python 名称。</translation>
    </message>
</context>
<context>
    <name>Attachment</name>
    <message>
        <source>It holds %1, and an attachment may hold %2. Share its folder read-only in the sandbox&apos;s settings, or open that folder as a project.</source>
        <translation>其大小为 %1，而附件最大为 %2。请在沙箱设置中以只读方式共享其文件夹，或将该文件夹作为项目打开。</translation>
    </message>
    <message>
        <source>A copy needs %1, and the disk has room for %2. Free some space and try again.</source>
        <translation>复制需要 %1，而磁盘只能容纳 %2。请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>Copying was stopped.</source>
        <translation>复制已停止。</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>无法完整读取文件。</translation>
    </message>
    <message>
        <source>It holds more than %L1 files or folders. Open it as a project instead.</source>
        <translation>其中的文件或文件夹超过 %L1 个。请改为将其作为项目打开。</translation>
    </message>
    <message>
        <source>It holds no files.</source>
        <translation>其中没有文件。</translation>
    </message>
</context>
<context>
    <name>BlobStore</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Its stored version is damaged. Run the code again to make the file anew.</source>
        <translation>其存储的版本已损坏。请再次运行代码以重新生成该文件。</translation>
    </message>
    <message>
        <source>the recording was stopped.</source>
        <translation>记录已停止。</translation>
    </message>
    <message>
        <source>It is missing, or is not an ordinary file.</source>
        <translation>它不存在，或不是普通文件。</translation>
    </message>
    <message>
        <source>This version of the file was not kept, or is no longer in %1.</source>
        <translation>文件的此版本未保留，或已不在 %1 中。</translation>
    </message>
    <message>
        <source>the disk is almost full. Free some space to have versions kept again.</source>
        <translation>磁盘将满。请释放一些空间，以便继续保留版本。</translation>
    </message>
    <message>
        <source>Could not keep a copy in %1: %2</source>
        <translation>无法在 %1 中保留副本：%2</translation>
    </message>
    <message>
        <source>A piece of the stored version is missing</source>
        <translation>已存储的版本缺少一部分</translation>
    </message>
</context>
<context>
    <name>BrowserPage</name>
    <message>
        <source>A page of more than %1 cannot be opened.</source>
        <translation>无法打开超过 %1 的网页。</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>Bubblewrap</name>
    <message>
        <source>The sandbox needs bubblewrap, which was not found. Install the package &quot;bubblewrap&quot;.</source>
        <translation>未找到沙箱所需的 bubblewrap。请安装软件包“bubblewrap”。</translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation>工作区包含 %1，代码可能会将其替换。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The sandbox could not be prepared: too many files are open. Close some chats.</source>
        <translation>无法准备沙箱：打开的文件过多。请关闭一些对话。</translation>
    </message>
    <message>
        <source>This bubblewrap is too old. Install version 0.7 or later.</source>
        <translation>bubblewrap 版本过旧。请安装 0.7 或更高版本。</translation>
    </message>
    <message>
        <source>Check that you may open the workspace and the Python interpreter.</source>
        <translation>请检查你是否有权打开工作区和 Python 解释器。</translation>
    </message>
    <message>
        <source>AppArmor keeps programs from making user namespaces here, as on Ubuntu 24.04. To allow it for bubblewrap, save this line as /etc/apparmor.d/retort-bwrap, then run &quot;sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap&quot;:
%1</source>
        <translation>此处的 AppArmor 禁止程序创建用户命名空间（Ubuntu 24.04 即如此）。要允许 bubblewrap 创建，请将下面这行保存为 /etc/apparmor.d/retort-bwrap，然后运行“sudo apparmor_parser -r /etc/apparmor.d/retort-bwrap”：
%1</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl kernel.unprivileged_userns_clone=1&quot;.</source>
        <translation>用户命名空间已关闭。请运行“sudo sysctl kernel.unprivileged_userns_clone=1”。</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run &quot;sudo sysctl user.max_user_namespaces=15000&quot;.</source>
        <translation>用户命名空间已关闭。请运行“sudo sysctl user.max_user_namespaces=15000”。</translation>
    </message>
    <message>
        <source>This system refuses user namespaces, as containers and chroots often do. Run Retort outside it.</source>
        <translation>此系统不允许使用用户命名空间，这在容器和 chroot 中很常见。请在该环境之外运行 Retort。</translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation>沙箱无法启动（%1）。%2</translation>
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
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>ChatExport</name>
    <message>
        <source>The replay is described in %1, the packages are listed in %2, and the SHA-256 of each input is in %3.</source>
        <translation>重放情况见 %1，软件包列表见 %2，各输入文件的 SHA-256 见 %3。</translation>
    </message>
    <message>
        <source>These files were too large to keep, or are no longer stored: %1</source>
        <translation>以下文件过大而未保留，或已不再存储：%1</translation>
    </message>
    <message>
        <source>To read the chat, open %1.html in a browser.</source>
        <translation>要阅读对话，请在浏览器中打开 %1.html。</translation>
    </message>
    <message>
        <source>The files that the code starts from are in this folder. Those that it made are in %1</source>
        <translation>代码所需的初始文件在此文件夹中。代码生成的文件位于 %1</translation>
    </message>
    <message>
        <source>The script was not replayed.</source>
        <translation>脚本未经重放。</translation>
    </message>
    <message>
        <source>The script was replayed, and matches the chat&apos;s output and files.</source>
        <translation>脚本已重放，与对话的输出和文件一致。</translation>
    </message>
    <message>
        <source>To run it again, open %1.ipynb in Jupyter, or run “python %1.py” in this folder.</source>
        <translation>要再次运行，请在 Jupyter 中打开 %1.ipynb，或在此文件夹中运行“python %1.py”。</translation>
    </message>
    <message>
        <source>Hidden files and credentials are left out: %1</source>
        <translation>已略去隐藏文件和凭据：%1</translation>
    </message>
    <message numerus="yes">
        <source>The script leaves out %n cell(s) that failed, which would make it differ from the chat.</source>
        <translation>
            <numerusform>脚本略去了 %n 个失败的单元格，因为包含它们时结果与对话不一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>It ran as one program in a fresh sandbox (%1) on %2, from the inputs in this zip.</source>
        <translation>它于 %2 在全新的沙箱（%1）中作为一个程序运行，使用此 zip 中的输入。</translation>
    </message>
    <message>
        <source>The script was replayed, and differs from the chat.</source>
        <translation>脚本已重放，与对话不一致。</translation>
    </message>
    <message>
        <source>The script was replayed and no difference was found, but some of the chat was not compared.</source>
        <translation>脚本已重放，未发现差异，但对话中有部分内容未比较。</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>A chat in Retort, %1</source>
        <translation>Retort 对话，%1</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>%1, reviewing</source>
        <translation>%1（审查）</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1（读取为 %2）</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>附件：%1</translation>
    </message>
    <message>
        <source>A run that was undone is left out.</source>
        <translation>已略去一次已撤销的运行。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>not run by an exported script or notebook</source>
        <translation>导出的脚本或笔记本不会运行此代码</translation>
    </message>
    <message>
        <source>edited by the user</source>
        <translation>经用户编辑</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>applied</source>
        <translation>已应用</translation>
    </message>
    <message>
        <source>read</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>An interactive page is left out, since no picture was taken of it.</source>
        <translation>已略去一个交互式页面，因为没有它的截图。</translation>
    </message>
    <message>
        <source>The picture %1 is too large, or is no longer stored.</source>
        <translation>图片 %1 过大，或已不再存储。</translation>
    </message>
    <message>
        <source>Wrote: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>已删除：%1</translation>
    </message>
    <message>
        <source>Called tools: %1</source>
        <translation>已调用工具：%1</translation>
    </message>
    <message>
        <source>Queried %1</source>
        <translation>已查询 %1</translation>
    </message>
    <message>
        <source>A model wrote this code, and outside Retort no sandbox confines it. Read it before you run it.</source>
        <translation>此代码由模型编写，在 Retort 之外没有沙箱隔离。请先阅读再运行。</translation>
    </message>
    <message>
        <source>Cells that failed run again, because later ones may use what they did before failing.</source>
        <translation>失败的单元格也会再次运行，因为后续单元格可能用到它们失败前的结果。</translation>
    </message>
    <message>
        <source>Queries get the results that they got in the chat, which a zip export has in query-results. No database is asked unless you fill in CONNECTIONS, and no write is repeated.</source>
        <translation>查询会得到其在对话中得到的结果，导出的 zip 将这些结果放在 query-results 中。除非你填写 CONNECTIONS，否则不会查询任何数据库；写入操作不会重复执行。</translation>
    </message>
    <message>
        <source>Part of a table. Rows: %1. Columns: %2.</source>
        <translation>表格的一部分。行数：%1。列数：%2。</translation>
    </message>
    <message>
        <source>The answer was too long to be recorded.</source>
        <translation>回答过长，未能记录。</translation>
    </message>
</context>
<context>
    <name>ChatRules</name>
    <message>
        <source>Code is waiting for your review.</source>
        <translation>有代码等待你审查。</translation>
    </message>
    <message>
        <source>Code wants to connect to a host.</source>
        <translation>代码请求连接主机。</translation>
    </message>
    <message>
        <source>Running code is waiting for your answer.</source>
        <translation>运行中的代码正在等待你回答。</translation>
    </message>
    <message>
        <source>A run is almost out of time.</source>
        <translation>有一次运行即将超时。</translation>
    </message>
    <message>
        <source>Output is waiting for your review.</source>
        <translation>有输出等待你审查。</translation>
    </message>
    <message>
        <source>The team is waiting for your answer.</source>
        <translation>团队正在等待你回答。</translation>
    </message>
    <message>
        <source>A message may have %1 attachments. Attach their folder instead.</source>
        <translation>每条消息最多可有 %1 个附件。请改为附加它们所在的文件夹。</translation>
    </message>
</context>
<context>
    <name>ChatsCommand</name>
    <message>
        <source>--format must be one of these: %1.</source>
        <translation>--format 必须是以下之一：%1。</translation>
    </message>
</context>
<context>
    <name>CleanRun</name>
    <message>
        <source>No temporary folder could be made (%1). Free some space.</source>
        <translation>无法创建临时文件夹（%1）。请释放一些空间。</translation>
    </message>
    <message>
        <source>It was kept from reaching %1. %2</source>
        <translation>已阻止其访问 %1。%2</translation>
    </message>
</context>
<context>
    <name>Contact</name>
    <message>
        <source>Contacted %1.</source>
        <translation>已连接 %1。</translation>
    </message>
    <message>
        <source>The connection to %1 was refused: it is not allowed.</source>
        <translation>与 %1 的连接被拒绝：未获允许。</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>与 %1 的连接被拒绝。</translation>
    </message>
    <message>
        <source>The code gave up on %1 while it waited to be allowed.</source>
        <translation>代码在等待允许期间放弃了连接 %1。</translation>
    </message>
    <message>
        <source>%1 is allowed, but could not be reached.</source>
        <translation>已允许 %1，但无法连接。</translation>
    </message>
</context>
<context>
    <name>ContainerEngine</name>
    <message>
        <source>Neither Docker nor Podman was found. Install one of them and put its command on PATH, or choose another sandbox.</source>
        <translation>未找到 Docker 或 Podman。请安装其中之一并将其命令加入 PATH，或选择其他沙箱。</translation>
    </message>
    <message>
        <source>It runs Windows containers. Switch it to Linux containers.</source>
        <translation>它运行的是 Windows 容器。请切换到 Linux 容器。</translation>
    </message>
    <message>
        <source>The remote host of %1 refused the SSH login. Make sure that ssh gets in without asking anything.</source>
        <translation>%1 的远程主机拒绝了 SSH 登录。请确保 ssh 无需任何交互即可登录。</translation>
    </message>
    <message>
        <source>The secure connection to %1 failed. Check the certificates of its context or DOCKER_CERT_PATH.</source>
        <translation>与 %1 的安全连接失败。请检查其上下文的证书或 DOCKER_CERT_PATH。</translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group &quot;docker-users&quot;, and sign in again.</source>
        <translation>你无权使用 %1。请将你的账户加入“docker-users”组后重新登录。</translation>
    </message>
    <message>
        <source>You have no permission to use %1. Have your account added to the group that owns its socket (usually &quot;docker&quot;) and log in again, or use a rootless engine.</source>
        <translation>你无权使用 %1。请将你的账户加入其套接字所属的组（通常为“docker”）后重新登录，或使用 rootless 引擎。</translation>
    </message>
    <message>
        <source>The remote host of %1 cannot be reached. Check the network, and the context or DOCKER_HOST.</source>
        <translation>无法连接 %1 的远程主机。请检查网络，以及上下文或 DOCKER_HOST。</translation>
    </message>
    <message>
        <source>%1 is not running. Start it, or select a context whose engine is.</source>
        <translation>%1 未运行。请启动它，或选择引擎正在运行的上下文。</translation>
    </message>
    <message>
        <source>%1 does not answer. Restart it, or check the connection if it is on another computer.</source>
        <translation>%1 无响应。请重启它；如果它在另一台计算机上，请检查连接。</translation>
    </message>
</context>
<context>
    <name>ContainerPlan</name>
    <message>
        <source>Files are copied to and from the container. Read-only folders and kept packages are not there, and installed packages last only as long as it does.</source>
        <translation>文件以复制方式进出容器。容器中没有只读文件夹和保留的软件包，已安装的软件包会随容器结束而消失。</translation>
    </message>
    <message>
        <source>Code could share the workspace only as root here, so files are copied to and from the container.</source>
        <translation>此处代码只有以 root 身份才能共享工作区，因此文件以复制方式进出容器。</translation>
    </message>
    <message>
        <source>Installed packages last only as long as the container.</source>
        <translation>已安装的软件包会随容器结束而消失。</translation>
    </message>
    <message>
        <source>Code cannot read %1, because that folder is closed to other users.</source>
        <translation>代码无法读取 %1，因为该文件夹不对其他用户开放。</translation>
    </message>
    <message>
        <source>%1 cannot cap memory and processes here. They are measured instead, so code can pass their limits for a moment.</source>
        <translation>%1 在此处无法硬性限制内存和进程数，只能监测，因此代码可能短暂超限。</translation>
    </message>
    <message>
        <source>%1 cannot limit processor use here.</source>
        <translation>%1 在此处无法限制处理器用量。</translation>
    </message>
    <message>
        <source>SELinux does not confine this container, because your folders would have to be relabelled.</source>
        <translation>SELinux 不会隔离此容器，否则需要重新标记你的文件夹。</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The file shrank while it was read.</source>
        <translation>文件在读取期间变小了。</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>磁盘已满。请释放一些空间后重试。</translation>
    </message>
</context>
<context>
    <name>Context</name>
    <message>
        <source>The instructions take about %1 of the model&apos;s context of %2 tokens, and leave no room for the message. Shorten them, use fewer of the project&apos;s, or raise the context size in the chat&apos;s settings.</source>
        <translation>模型的上下文为 %2 个词元，指令约占 %1 个，已容不下消息。请缩短指令、少用一些项目指令，或在对话设置中增大上下文大小。</translation>
    </message>
    <message>
        <source>The message does not fit the model&apos;s context of %1 tokens. Shorten it, attach long text as a file, or raise the context size in the chat&apos;s settings.</source>
        <translation>消息超出了模型 %1 个词元的上下文。请缩短消息、将长文本作为文件附加，或在对话设置中增大上下文。</translation>
    </message>
    <message>
        <source>The code does not fit the reviewer&apos;s context of %1 tokens. Ask for shorter code, or raise the context size.</source>
        <translation>代码超出了审查者 %1 个词元的上下文。请要求更短的代码，或调大上下文。</translation>
    </message>
</context>
<context>
    <name>CopyBack</name>
    <message>
        <source>Copying files from the sandbox: %1 of %2, %3 of %4</source>
        <translation>正在从沙箱复制文件：%1/%2，%3/%4</translation>
    </message>
    <message>
        <source>its deletion, since it may have gone into a file that was not copied</source>
        <translation>未同步删除，因为其内容可能已移入某个未复制的文件</translation>
    </message>
    <message>
        <source>an existing .git is read-only</source>
        <translation>已有的 .git 为只读</translation>
    </message>
    <message>
        <source>the workspace has another version, which the sandbox was not given</source>
        <translation>工作区中有另一个版本，而沙箱未获得该版本</translation>
    </message>
    <message>
        <source>it changed while it was copied</source>
        <translation>在复制期间发生了更改</translation>
    </message>
</context>
<context>
    <name>CopyIn</name>
    <message>
        <source>Copying files to the sandbox: %1 of %2, %3 of %4</source>
        <translation>正在向沙箱复制文件：%1/%2，%3/%4</translation>
    </message>
</context>
<context>
    <name>DiskBudget</name>
    <message>
        <source>The code wrote more than %1 MiB to disk in one run, so the sandbox was ended. Delete the files that are not needed, and write less.</source>
        <translation>代码在一次运行中向磁盘写入超过 %1 MiB，沙箱已终止。请删除不需要的文件，并减少写入。</translation>
    </message>
    <message>
        <source>The code was about to fill the disk, so the sandbox was ended. Free some space, and write less.</source>
        <translation>代码即将写满磁盘，沙箱已终止。请释放一些空间，并减少写入。</translation>
    </message>
</context>
<context>
    <name>DocumentCheck</name>
    <message>
        <source>Macros or scripts: %1</source>
        <translation>宏或脚本：%1</translation>
    </message>
    <message>
        <source>A command for another program: %1</source>
        <translation>发给其他程序的命令：%1</translation>
    </message>
    <message>
        <source>An embedded object: %1</source>
        <translation>嵌入的对象：%1</translation>
    </message>
    <message>
        <source>A link to another file or to outside data: %1</source>
        <translation>指向其他文件或外部数据的链接：%1</translation>
    </message>
    <message>
        <source>A part that Retort cannot judge: %1</source>
        <translation>Retort 无法判断的部分：%1</translation>
    </message>
    <message>
        <source>%1 has parts that could act outside the sandbox.</source>
        <translation>%1 含有可能在沙箱之外执行操作的部分。</translation>
    </message>
    <message>
        <source>%1 could not be checked.</source>
        <translation>无法检查 %1。</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>DocumentViewer</name>
    <message>
        <source>Downloading the document viewer…</source>
        <translation>正在下载文档查看器…</translation>
    </message>
    <message>
        <source>The document viewer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>无法安装文档查看器。请检查网络连接、可用空间和 pip 的软件包索引。</translation>
    </message>
</context>
<context>
    <name>E2bAnswer</name>
    <message>
        <source>no usable answer came in time</source>
        <translation>未及时收到有效响应</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export this chat</source>
        <translation>导出此对话</translation>
    </message>
    <message>
        <source>Jupyter notebook</source>
        <translation>Jupyter 笔记本</translation>
    </message>
    <message>
        <source>With its outputs, and ready to run again.</source>
        <translation>包含输出，可直接再次运行。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>The whole chat with its code, as one file for any browser.</source>
        <translation>整个对话及其代码，存为任何浏览器都能打开的单个文件。</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Text to edit or paste, with the pictures inside.</source>
        <translation>可编辑或粘贴的文本，内嵌图片。</translation>
    </message>
    <message>
        <source>Python script</source>
        <translation>Python 脚本</translation>
    </message>
    <message>
        <source>The code that ran, with the chat as comments.</source>
        <translation>运行过的代码，对话内容作为注释。</translation>
    </message>
    <message>
        <source>Zip for a colleague</source>
        <translation>供分享的 Zip 包</translation>
    </message>
    <message>
        <source>The notebook, the page, the files, and a script that is first replayed as a check.</source>
        <translation>笔记本、网页、文件，以及一个先经重放检验的脚本。</translation>
    </message>
    <message>
        <source>Files in the zip</source>
        <translation>zip 中的文件</translation>
    </message>
    <message>
        <source>Export the chat</source>
        <translation>导出对话</translation>
    </message>
    <message>
        <source>Looking for the files that the code used…</source>
        <translation>正在查找代码用到的文件…</translation>
    </message>
    <message>
        <source>The code used no files.</source>
        <translation>代码未使用任何文件。</translation>
    </message>
    <message numerus="yes">
        <source>The zip will hold %Ln file(s) that you attached, or that the code used or made:</source>
        <translation>
            <numerusform>zip 将包含 %Ln 个由你附加、或由代码使用或生成的文件：</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>This chat has nothing to export yet.</source>
        <translation>此对话还没有可导出的内容。</translation>
    </message>
</context>
<context>
    <name>FarSide</name>
    <message>
        <source>The sandbox stopped answering while files were copied, so it was ended.</source>
        <translation>沙箱在复制文件期间停止响应，已被终止。</translation>
    </message>
    <message>
        <source>The sandbox sent nonsense while files were copied, so it was ended.</source>
        <translation>沙箱在复制文件期间发送了无效数据，已被终止。</translation>
    </message>
    <message>
        <source>it is not a plain path inside the workspace</source>
        <translation>不是工作区内的普通路径</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Not computed here: this figure was written into the code, which only printed it.</source>
        <translation>并非在此算出：这个数字是直接写在代码里的，代码只是将其输出。</translation>
    </message>
    <message>
        <source>An output has these digits, but with another label, sign or scale:</source>
        <translation>某个输出中有这些数字，但标签、正负号或数量级不同：</translation>
    </message>
    <message>
        <source>An output has this figure, but among so many that it may be chance:</source>
        <translation>某个输出中有这个数字，但其中数字太多，可能只是巧合：</translation>
    </message>
    <message>
        <source>Not computed here: no output, attachment or message of yours in this chat shows this figure.</source>
        <translation>并非在此算出：此对话中的输出、附件和你的消息里都没有这个数字。</translation>
    </message>
    <message>
        <source>From your message:</source>
        <translation>来自你的消息：</translation>
    </message>
    <message>
        <source>From the instructions that the model was given:</source>
        <translation>来自提供给模型的指令：</translation>
    </message>
    <message>
        <source>From the description of an attached file:</source>
        <translation>来自附件的描述：</translation>
    </message>
    <message>
        <source>From this line of output:</source>
        <translation>来自这一行输出：</translation>
    </message>
    <message>
        <source>This shows where the figure comes from, not that it is correct.</source>
        <translation>这只说明数字的来源，并不表示它正确。</translation>
    </message>
    <message>
        <source>Not computed here: %1</source>
        <translation>并非在此算出：%1</translation>
    </message>
    <message>
        <source>Check against the output: %1</source>
        <translation>请对照输出核实：%1</translation>
    </message>
</context>
<context>
    <name>FileBundles</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be saved in %1. %2</source>
        <translation>
            <numerusform>有 %n 个文件无法保存到 %1。%2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderHandle</name>
    <message>
        <source>It is a link, folder, pipe or device rather than an ordinary file</source>
        <translation>这是链接、文件夹、管道或设备，而非普通文件</translation>
    </message>
    <message>
        <source>Windows cannot store a file of that name</source>
        <translation>Windows 无法存储使用该名称的文件</translation>
    </message>
    <message>
        <source>To Windows, that is the name of another file in the folder</source>
        <translation>在 Windows 中，该名称与文件夹中的另一个文件重名</translation>
    </message>
    <message>
        <source>It is a link, or another kind of file than was expected</source>
        <translation>这是链接，或文件类型与预期不符</translation>
    </message>
</context>
<context>
    <name>Formulas</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
</context>
<context>
    <name>FrameReader</name>
    <message>
        <source>an oversized frame</source>
        <translation>过大的帧</translation>
    </message>
    <message>
        <source>a malformed frame</source>
        <translation>格式错误的帧</translation>
    </message>
    <message>
        <source>a frame out of sequence</source>
        <translation>顺序错误的帧</translation>
    </message>
</context>
<context>
    <name>Grants</name>
    <message>
        <source>&quot;%1&quot; is not a host. Give a name or an address, and perhaps a port, such as example.com or 192.168.1.5:8080.</source>
        <translation>“%1”不是主机。请输入名称或地址（可带端口），如 example.com 或 192.168.1.5:8080。</translation>
    </message>
</context>
<context>
    <name>GroupForm</name>
    <message>
        <source>“code_execution” is neither true nor false, so no code runs.</source>
        <translation>“code_execution”既不是 true 也不是 false，因此不会运行代码。</translation>
    </message>
</context>
<context>
    <name>Installs</name>
    <message>
        <source>pip did not name its index. Run &quot;retort setup&quot;, or set PIP_INDEX_URL. %1</source>
        <translation>pip 未给出其软件包索引。请运行“retort setup”，或设置 PIP_INDEX_URL。%1</translation>
    </message>
    <message>
        <source>A sandbox on another computer cannot keep packages. Add them to its image or template instead.</source>
        <translation>其他计算机上的沙箱无法保留软件包。请将软件包加入其镜像或模板。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a package.</source>
        <translation>“%1”不是软件包名称。</translation>
    </message>
    <message>
        <source>This chat&apos;s Python is in its workspace, where code may have changed it. Keep the package from a chat with another Python.</source>
        <translation>此对话的 Python 位于其工作区中，可能已被代码更改。请在使用其他 Python 的对话中保留该软件包。</translation>
    </message>
    <message>
        <source>%1 could not be installed for all chats:
%2</source>
        <translation>无法为所有对话安装 %1：
%2</translation>
    </message>
</context>
<context>
    <name>InstructionApprovals</name>
    <message>
        <source>Cannot save the decision in %1: %2</source>
        <translation>无法将此决定保存到 %1：%2</translation>
    </message>
</context>
<context>
    <name>Interpreter</name>
    <message>
        <source>No Python was found. Install it in the settings or with “retort setup”, or name one with --python.</source>
        <translation>未找到 Python。请在设置中或通过“retort setup”安装，或用 --python 指定。</translation>
    </message>
    <message>
        <source>%1 is not a program. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation>%1 不是程序。请指定 Python 解释器，如 .venv/bin/python。</translation>
    </message>
    <message>
        <source>%1 is not part of a Python installation. Name a Python interpreter, such as .venv/bin/python.</source>
        <translation>%1 不属于任何 Python 安装。请指定 Python 解释器，如 .venv/bin/python。</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>the JSON ends too early</source>
        <translation>JSON 过早结束</translation>
    </message>
    <message>
        <source>invalid JSON at line %1, column %2</source>
        <translation>第 %1 行第 %2 列的 JSON 无效</translation>
    </message>
    <message>
        <source>the JSON is nested too deeply</source>
        <translation>JSON 嵌套过深</translation>
    </message>
</context>
<context>
    <name>LeftOut</name>
    <message>
        <source>Formulas calculated by Retort: %1. Table has only stored results.</source>
        <translation>由 Retort 计算的公式：%1。“表格”中只有已存储的结果。</translation>
    </message>
    <message>
        <source>Formulas that it cannot calculate, shown as written: %1.</source>
        <translation>无法计算、按原样显示的公式：%1。</translation>
    </message>
    <message>
        <source>Numbers too wide for their column (###): %1.</source>
        <translation>超出列宽的数字（###）：%1。</translation>
    </message>
    <message>
        <source>rows after the first %1</source>
        <translation>前 %1 行之后的行</translation>
    </message>
    <message>
        <source>columns after the first %1</source>
        <translation>前 %1 列之后的列</translation>
    </message>
    <message>
        <source>hidden sheets (%1)</source>
        <translation>隐藏的工作表（%1）</translation>
    </message>
    <message>
        <source>charts that are too large or of a rare kind (%1)</source>
        <translation>过大或类型少见的图表（%1）</translation>
    </message>
    <message>
        <source>the trend lines, error bars and tables of charts</source>
        <translation>图表的趋势线、误差线和数据表</translation>
    </message>
    <message>
        <source>shapes or other objects (%1)</source>
        <translation>形状或其他对象（%1）</translation>
    </message>
    <message>
        <source>icons in cells</source>
        <translation>单元格中的图标</translation>
    </message>
    <message>
        <source>pivot tables, but for their stored cells</source>
        <translation>数据透视表（已存储的单元格除外）</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>macros</source>
        <translation>宏</translation>
    </message>
    <message>
        <source>Other fonts stand in for %1.</source>
        <translation>已用其他字体替代 %1。</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>已略去：%1。</translation>
    </message>
</context>
<context>
    <name>Links</name>
    <message>
        <source>Open this address in your browser?</source>
        <translation>要在浏览器中打开此地址吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>LocalTree</name>
    <message>
        <source>The workspace %1 cannot be read: %2. Create the folder again, or choose another.</source>
        <translation>无法读取工作区 %1：%2。请重新创建该文件夹，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>the disk is too full</source>
        <translation>磁盘空间不足</translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>The record of the files at that time is missing or damaged.</source>
        <translation>当时的文件记录已丢失或损坏。</translation>
    </message>
</context>
<context>
    <name>MemoryDraft</name>
    <message>
        <source>For a request such as “%1”</source>
        <translation>适用于“%1”之类的请求</translation>
    </message>
    <message>
        <source>This code worked:</source>
        <translation>以下代码可行：</translation>
    </message>
    <message>
        <source>For a request such as “%1”, this code worked:</source>
        <translation>对于“%1”之类的请求，以下代码可行：</translation>
    </message>
</context>
<context>
    <name>MimeBundle</name>
    <message>
        <source>A picture was not shown, because it is no PNG, JPEG, GIF or SVG.</source>
        <translation>有一张图片未显示，因为它不是 PNG、JPEG、GIF 或 SVG。</translation>
    </message>
</context>
<context>
    <name>Mirror</name>
    <message>
        <source>Not copied to the sandbox:</source>
        <translation>未复制到沙箱：</translation>
    </message>
    <message>
        <source>Not copied back from the sandbox:</source>
        <translation>未从沙箱复制回来：</translation>
    </message>
</context>
<context>
    <name>MirrorNotes</name>
    <message>
        <source>a file may have %1, and the files of one run %2</source>
        <translation>单个文件上限为 %1，一次运行的文件总量上限为 %2</translation>
    </message>
    <message>
        <source>it is a link, pipe, socket or device</source>
        <translation>是链接、管道、套接字或设备</translation>
    </message>
    <message>
        <source>it could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>at most %1 files and folders are copied, %2 levels deep, and only from readable folders</source>
        <translation>最多复制 %1 个文件和文件夹，深度不超过 %2 层，且仅限可读的文件夹</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>NamedCode</name>
    <message>
        <source>The filename “%1” is not allowed. Name a file inside the workspace, by a relative path and outside .git.</source>
        <translation>不允许使用文件名“%1”。请用相对路径指定工作区内、.git 之外的文件。</translation>
    </message>
    <message>
        <source>Cannot save the code as %1: %2</source>
        <translation>无法将代码保存为 %1：%2</translation>
    </message>
</context>
<context>
    <name>NewDataDialog</name>
    <message>
        <source>New files</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>相符</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>需检查</translation>
    </message>
    <message>
        <source>Have the model write the answers anew</source>
        <translation>让模型重新撰写回答</translation>
    </message>
    <message>
        <source>Then save a report</source>
        <translation>然后保存报告</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run on new data</source>
        <translation>用新数据运行</translation>
    </message>
    <message>
        <source>The cells that succeeded run again on the new data, as a new chat that says which figures moved. This chat does not change.</source>
        <translation>成功运行过的单元格将用新数据再次运行，生成一个新对话，并指出哪些数字有变动。此对话不会改变。</translation>
    </message>
    <message>
        <source>Its queries are sent to the databases again. No write is repeated.</source>
        <translation>其查询会再次发送到数据库。写入操作不会重复执行。</translation>
    </message>
    <message>
        <source>This chat ran without a sandbox. The new one uses the local sandbox.</source>
        <translation>此对话运行时未使用沙箱。新对话将使用本地沙箱。</translation>
    </message>
    <message>
        <source>The new chat&apos;s title</source>
        <translation>新对话的标题</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>No report was saved, since the run did not finish.</source>
        <translation>运行未完成，因此未保存报告。</translation>
    </message>
    <message>
        <source>Choose the new data</source>
        <translation>选择新数据</translation>
    </message>
    <message>
        <source>Comparing the columns…</source>
        <translation>正在比较各列…</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 报告</translation>
    </message>
    <message>
        <source>The code may fail on this data, or misread it.</source>
        <translation>代码可能无法处理这些数据，或将其读错。</translation>
    </message>
    <message>
        <source>Run anyway</source>
        <translation>仍然运行</translation>
    </message>
    <message>
        <source>Copying the files…</source>
        <translation>正在复制文件…</translation>
    </message>
</context>
<context>
    <name>NewDataRun</name>
    <message>
        <source>In the earlier chat, %1 was changed by hand between two runs. It is different on the new data, so that change is not repeated.</source>
        <translation>在先前的对话中，%1 曾在两次运行之间被手动更改。使用新数据后其内容有所不同，因此不会重复该更改。</translation>
    </message>
</context>
<context>
    <name>OutputList</name>
    <message>
        <source>Of %1 outputs, %2 were left out. A run keeps %3, with %4 MiB of pictures and pages and %5 million characters of tables and text.</source>
        <translation>%1 项输出中略去了 %2 项。每次运行最多保留 %3 项，其中图片和页面不超过 %4 MiB，表格和文本不超过 %5 百万个字符。</translation>
    </message>
</context>
<context>
    <name>OutputLog</name>
    <message>
        <source>The whole output could not be saved: %1</source>
        <translation>无法保存完整输出：%1</translation>
    </message>
    <message>
        <source>[The log ends here, at its limit of %1 MiB.]</source>
        <translation>[日志已达 %1 MiB 上限，到此结束。]</translation>
    </message>
</context>
<context>
    <name>Packages</name>
    <message>
        <source>%1 could not be removed whole. Delete it from %2.</source>
        <translation>无法完全移除 %1。请从 %2 中将其删除。</translation>
    </message>
</context>
<context>
    <name>PdfWriter</name>
    <message>
        <source>Downloading the PDF writer…</source>
        <translation>正在下载 PDF 生成器…</translation>
    </message>
    <message>
        <source>The PDF writer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>无法安装 PDF 生成器。请检查网络连接、可用空间和 pip 的软件包索引。</translation>
    </message>
</context>
<context>
    <name>PraisonForm</name>
    <message>
        <source>“agents” is ignored, because the file also has “roles”.</source>
        <translation>文件中已有“roles”，因此忽略“agents”。</translation>
    </message>
    <message>
        <source>The text is too long once the topic is filled in.</source>
        <translation>填入主题后文本过长。</translation>
    </message>
    <message>
        <source>This uses {topic}, but the file has no topic.</source>
        <translation>此处使用了 {topic}，但文件中没有主题。</translation>
    </message>
    <message>
        <source>“tools” is ignored: Retort never loads Python tools that a file names. Offer them through an MCP server instead.</source>
        <translation>已忽略“tools”：Retort 从不加载文件中指定的 Python 工具。请改用 MCP 服务器提供。</translation>
    </message>
    <message>
        <source>There is no role “%1”.</source>
        <translation>没有角色“%1”。</translation>
    </message>
    <message>
        <source>This task has no “description”.</source>
        <translation>此任务没有“description”。</translation>
    </message>
    <message>
        <source>This task needs an “agent”, because there are several roles.</source>
        <translation>存在多个角色，因此此任务需要指定“agent”。</translation>
    </message>
    <message>
        <source>There is nothing to do: the file has neither a “topic” nor “tasks”.</source>
        <translation>没有可执行的内容：文件中既没有“topic”也没有“tasks”。</translation>
    </message>
    <message>
        <source>“code_execution” is not true, false or a map, so no code runs.</source>
        <translation>“code_execution”不是 true、false 或映射，因此不会运行代码。</translation>
    </message>
    <message>
        <source>“use_docker” is false, which in AutoGen runs code unconfined. Retort uses a sandbox instead.</source>
        <translation>“use_docker”为 false，在 AutoGen 中这表示不隔离运行代码。Retort 将改用沙箱。</translation>
    </message>
    <message>
        <source>“use_docker” is neither true nor false, and is taken as true. A team file cannot choose the image.</source>
        <translation>“use_docker”既不是 true 也不是 false，按 true 处理。团队文件不能选择镜像。</translation>
    </message>
    <message>
        <source>The work_dir “%1” leads out of the folder that the team file is in.</source>
        <translation>work_dir“%1”指向团队文件所在文件夹之外。</translation>
    </message>
    <message>
        <source>The work_dir “%1” is a hidden folder.</source>
        <translation>work_dir“%1”是隐藏文件夹。</translation>
    </message>
    <message>
        <source>The work_dir “%1” is a file, not a folder.</source>
        <translation>work_dir“%1”是文件，而非文件夹。</translation>
    </message>
    <message>
        <source>The work_dir is refused. %1</source>
        <translation>work_dir 被拒绝。%1</translation>
    </message>
</context>
<context>
    <name>ProfileFlag</name>
    <message>
        <source>The numbers are ambiguous: the mark may be a decimal mark or a thousands separator. They stay text until the decimal mark is chosen.</source>
        <translation>数字有歧义：其中的符号可能是小数点，也可能是千位分隔符。选定小数点符号前将保留为文本。</translation>
    </message>
    <message>
        <source>Most values are numbers, but the column stays text because of those that are not (%1). Setting its type to number makes those gaps.</source>
        <translation>大多数值是数字，但因部分值不是（%1），该列仍为文本。将类型设为数字后，这些值会变为缺失值。</translation>
    </message>
    <message>
        <source>The values look like dates, but the column stays text because of those that cannot be read as one (%1). Setting its type to date makes those gaps.</source>
        <translation>这些值看似日期，但因部分值无法识别为日期（%1），该列仍为文本。将类型设为日期后，无法识别的值会变为缺失值。</translation>
    </message>
    <message>
        <source>The numbers have different units, so they stay text.</source>
        <translation>数字的单位不同，因此保留为文本。</translation>
    </message>
    <message>
        <source>These numbers may be a spreadsheet&apos;s serial dates. If so, set the type to date.</source>
        <translation>这些数字可能是电子表格的日期序列号。如果是，请将类型设为日期。</translation>
    </message>
    <message>
        <source>Values that do not fit the chosen type become gaps (%1).</source>
        <translation>不符合所选类型的值将变为缺失值（%1）。</translation>
    </message>
    <message>
        <source>Some values have a fraction, so the type is number rather than integer.</source>
        <translation>部分值带有小数，因此类型为数字而非整数。</translation>
    </message>
    <message>
        <source>Numbers are stored as text, and are converted.</source>
        <translation>数字以文本形式存储，已转换。</translation>
    </message>
    <message>
        <source>The file is not UTF-8, and its encoding is a guess: %1. Check its letters.</source>
        <translation>文件不是 UTF-8 编码，推测为 %1。请检查是否有乱码。</translation>
    </message>
    <message>
        <source>Some cells hold a NUL character, and are cut off there.</source>
        <translation>部分单元格含有 NUL 字符，已在该处截断。</translation>
    </message>
    <message>
        <source>No header row was found, so the columns are numbered. If there is one, set it.</source>
        <translation>未找到表头行，因此各列以编号命名。如有表头行，请手动设置。</translation>
    </message>
    <message>
        <source>The header has two rows. Check the column names, or set the header row.</source>
        <translation>表头有两行。请检查列名，或设置表头行。</translation>
    </message>
    <message>
        <source>The row below the header holds units or remarks, and is left out.</source>
        <translation>表头下方一行为单位或备注，已略去。</translation>
    </message>
    <message>
        <source>The header has merged cells (%1). Check the column names.</source>
        <translation>表头含有合并单元格（%1）。请检查列名。</translation>
    </message>
    <message>
        <source>There are merged cells (%1). Only the first cell of each has the value.</source>
        <translation>存在合并单元格（%1）。每处只有第一个单元格有值。</translation>
    </message>
    <message>
        <source>Total and subtotal rows are left out (%1), so that nothing is counted twice.</source>
        <translation>已略去总计和小计行（%1），以免重复计算。</translation>
    </message>
    <message>
        <source>Rows that may be totals or subtotals are kept (%1). Check before adding up.</source>
        <translation>已保留可能是总计或小计的行（%1）。求和前请先检查。</translation>
    </message>
    <message>
        <source>Rows above the header are left out (%1), though they may be data or another table.</source>
        <translation>已略去表头上方的行（%1），但它们可能是数据或另一个表格。</translation>
    </message>
    <message>
        <source>Another table seems to begin further down, and is read as part of this one.</source>
        <translation>下方似乎还有另一个表格，已作为本表的一部分读取。</translation>
    </message>
    <message>
        <source>An empty column divides the table, so there may be two tables side by side.</source>
        <translation>表格被一个空列隔开，可能是两个并排的表格。</translation>
    </message>
    <message>
        <source>Some rows have more fields than the header (%1), so their values may be shifted.</source>
        <translation>部分行的字段多于表头（%1），其值可能错位。</translation>
    </message>
    <message>
        <source>Some rows have fewer fields than the header (%1). The rest are gaps.</source>
        <translation>部分行的字段少于表头（%1）。不足的部分记为缺失值。</translation>
    </message>
    <message>
        <source>A quotation mark is out of place, so fields or rows may have run together.</source>
        <translation>有引号位置不当，字段或行可能连在了一起。</translation>
    </message>
    <message>
        <source>The workbook has hidden sheets: %1.</source>
        <translation>工作簿含有隐藏的工作表：%1。</translation>
    </message>
    <message>
        <source>Hidden rows or columns are included.</source>
        <translation>已包含隐藏的行或列。</translation>
    </message>
    <message>
        <source>Formulas with no stored result are gaps (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation>未存储结果的公式记为缺失值（%1）。请用电子表格程序打开并保存该工作簿。</translation>
    </message>
    <message>
        <source>Formulas were stored with 0 in place of their result (%1). Open and save the workbook in a spreadsheet program.</source>
        <translation>公式保存时以 0 代替了结果（%1）。请用电子表格程序打开并保存该工作簿。</translation>
    </message>
    <message>
        <source>Spreadsheet errors are read as gaps (%1).</source>
        <translation>电子表格中的错误值记为缺失值（%1）。</translation>
    </message>
    <message>
        <source>The dates are ambiguous: the day, the month or the year may come first. They stay text until the date order is chosen.</source>
        <translation>日期有歧义：日、月或年都可能在前。选定日期顺序前将保留为文本。</translation>
    </message>
    <message>
        <source>The point is read as a decimal mark, but may separate thousands.</source>
        <translation>点号按小数点读取，但也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>Brackets or a trailing minus may or may not mean a negative number, so the values stay text.</source>
        <translation>括号或末尾的减号未必表示负数，因此这些值保留为文本。</translation>
    </message>
    <message>
        <source>The years have two digits, and the century is open. They stay text until it is chosen.</source>
        <translation>年份只有两位，世纪未定。选定世纪前将保留为文本。</translation>
    </message>
    <message>
        <source>The times have different UTC offsets. They stay text until local time or UTC is chosen.</source>
        <translation>这些时间的 UTC 偏移不同。选定当地时间或 UTC 前将保留为文本。</translation>
    </message>
    <message>
        <source>Dates up to the 12th are stored as dates and later ones as text, so a spreadsheet may have swapped day and month.</source>
        <translation>12 日及之前的日期存为日期，之后的存为文本，因此电子表格程序可能对调了日和月。</translation>
    </message>
    <message>
        <source>These may be codes, of which 1.1 and 1.10 are read as the same number.</source>
        <translation>这些可能是编码，其中 1.1 和 1.10 会被读成同一个数。</translation>
    </message>
    <message>
        <source>The last rows may be notes, and are kept (%1).</source>
        <translation>最后几行可能是备注，已保留（%1）。</translation>
    </message>
    <message>
        <source>The row below the header may hold units, and is kept.</source>
        <translation>表头下方的一行可能是单位，已保留。</translation>
    </message>
    <message>
        <source>Many rows are labelled as totals, and are kept. Check before adding up.</source>
        <translation>许多行标为合计，已保留。求和前请检查。</translation>
    </message>
    <message>
        <source>The first row is read as the header, though it may be data.</source>
        <translation>第一行按表头读取，但也可能是数据。</translation>
    </message>
    <message>
        <source>There are %1 tables here, and each is read by itself.</source>
        <translation>此处有 %1 个表格，将分别读取。</translation>
    </message>
    <message>
        <source>The file may be too large for memory. Read it in pieces, with chunksize.</source>
        <translation>文件可能过大，无法载入内存。请用 chunksize 分块读取。</translation>
    </message>
    <message>
        <source>The column holds both numbers and text, and is read as text.</source>
        <translation>该列同时含有数字和文本，按文本读取。</translation>
    </message>
    <message>
        <source>Some text is not UTF-8. Its unknown letters are replaced.</source>
        <translation>部分文本不是 UTF-8，其中无法识别的字符已替换。</translation>
    </message>
    <message>
        <source>These parts of the file could not be read: %1. Choose one to see why.</source>
        <translation>无法读取文件的以下部分：%1。选择其中一项可查看原因。</translation>
    </message>
    <message>
        <source>Some dates are out of range, so all dates stay the numbers that the file stores.</source>
        <translation>部分日期超出范围，因此所有日期都保留为文件中存储的数字。</translation>
    </message>
    <message>
        <source>Title rows above the table are left out (%1).</source>
        <translation>已略去表格上方的标题行（%1）。</translation>
    </message>
    <message>
        <source>Notes below the table are left out (%1).</source>
        <translation>已略去表格下方的备注（%1）。</translation>
    </message>
    <message>
        <source>Repetitions of the header are left out (%1).</source>
        <translation>已略去重复的表头（%1）。</translation>
    </message>
    <message>
        <source>The name was empty or taken, so this one is made up.</source>
        <translation>原名称为空或重复，此名称为自动生成。</translation>
    </message>
    <message>
        <source>Words that stand for a missing value are read as gaps (%1).</source>
        <translation>表示“缺失”的词记为缺失值（%1）。</translation>
    </message>
    <message>
        <source>These are codes, such as numbers with leading zeros, many digits or sections, and stay text.</source>
        <translation>这些是编码（如带前导零、位数很多或分段的数字），保留为文本。</translation>
    </message>
    <message>
        <source>Years have two digits, and are read as 1969 to 2068.</source>
        <translation>年份只有两位，按 1969 至 2068 年读取。</translation>
    </message>
    <message>
        <source>Further sheets or tables are not described (%1).</source>
        <translation>其余工作表或表格未作描述（%1）。</translation>
    </message>
    <message>
        <source>Words such as NA are kept as text.</source>
        <translation>NA 等词保留为文本。</translation>
    </message>
    <message>
        <source>Spaces around the values are removed.</source>
        <translation>已去除值两侧的空格。</translation>
    </message>
    <message>
        <source>The =&quot;…&quot; around the values is removed.</source>
        <translation>已去除值外层的 =&quot;…&quot;。</translation>
    </message>
    <message>
        <source>Each row is in quotation marks as a whole, and is unwrapped.</source>
        <translation>每一行整体被引号包围，已去除引号。</translation>
    </message>
    <message>
        <source>The header has no name for the first column.</source>
        <translation>表头中没有第一列的名称。</translation>
    </message>
    <message>
        <source>The times are local, without their offsets.</source>
        <translation>时间为当地时间，不含偏移。</translation>
    </message>
    <message>
        <source>NUL characters are removed.</source>
        <translation>已去除 NUL 字符。</translation>
    </message>
    <message>
        <source>The file is too large for memory, so the code opens it with DuckDB.</source>
        <translation>文件过大，无法载入内存，因此代码用 DuckDB 打开它。</translation>
    </message>
    <message>
        <source>The first row may be data, so the names of the columns are not shared. Print them, and the user can pass them on.</source>
        <translation>第一行可能是数据，因此不共享列名。打印列名后，用户可以转发它们。</translation>
    </message>
    <message>
        <source>The codes are replaced by their labels.</source>
        <translation>编码已替换为对应的标签。</translation>
    </message>
    <message>
        <source>The unit beside the numbers is removed.</source>
        <translation>已去除数字旁的单位。</translation>
    </message>
    <message>
        <source>Percentages are divided by 100.</source>
        <translation>百分数已除以 100。</translation>
    </message>
    <message>
        <source>The date order is taken from the other dates in the table.</source>
        <translation>日期顺序根据表格中的其他日期确定。</translation>
    </message>
    <message>
        <source>Times are converted to UTC.</source>
        <translation>时间已转换为 UTC。</translation>
    </message>
    <message>
        <source>This is not the first sheet, but the first that holds a table.</source>
        <translation>这不是第一个工作表，而是第一个含有表格的工作表。</translation>
    </message>
    <message>
        <source>The document has other lists too: %1.</source>
        <translation>文档中还有其他列表：%1。</translation>
    </message>
    <message>
        <source>Read as text</source>
        <translation>按文本读取</translation>
    </message>
    <message>
        <source>Read as dates</source>
        <translation>按日期读取</translation>
    </message>
    <message>
        <source>Read as numbers</source>
        <translation>按数字读取</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>column names, then a sentence</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Row %1 has &quot;%2&quot;.</source>
        <translation>第 %1 行含有“%2”。</translation>
    </message>
    <message>
        <source>For example: &quot;%1&quot;.</source>
        <translation>例如：“%1”。</translation>
    </message>
    <message>
        <source>See row %1.</source>
        <translation>见第 %1 行。</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>Header in row %1</source>
        <translation>表头在第 %1 行</translation>
    </message>
    <message>
        <source>Read as several tables</source>
        <translation>按多个表格读取</translation>
    </message>
    <message>
        <source>Read as one table</source>
        <translation>按一个表格读取</translation>
    </message>
    <message>
        <source>Swap day and month</source>
        <translation>对调日和月</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <comment>an encoding</comment>
        <translation>按 %1 读取</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点为点号</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>小数点为逗号</translation>
    </message>
    <message>
        <source>Last 100 years</source>
        <translation>最近 100 年</translation>
    </message>
    <message>
        <source>1900 to 1999</source>
        <translation>1900 至 1999</translation>
    </message>
    <message>
        <source>2000 to 2099</source>
        <translation>2000 至 2099</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>当地时间</translation>
    </message>
    <message>
        <source>Convert to UTC</source>
        <translation>转换为 UTC</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表格 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s)</source>
        <translation>
            <numerusform>%Ln 个标题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Proposals</name>
    <message>
        <source>There is no tool named “%1”. The only tool is %2.</source>
        <translation>没有名为“%1”的工具。唯一的工具是 %2。</translation>
    </message>
    <message>
        <source>The arguments must be a JSON object with the code as a string in “code”.</source>
        <translation>参数必须是 JSON 对象，代码以字符串形式放在“code”中。</translation>
    </message>
    <message>
        <source>The code is one line, with a backslash and an n in place of each line break. Escape it once.</source>
        <translation>代码只有一行，每个换行都变成了反斜杠加 n。请只转义一次。</translation>
    </message>
    <message>
        <source>A reply may have at most %1 code blocks.</source>
        <translation>每条回复最多可有 %1 个代码块。</translation>
    </message>
    <message>
        <source>The code block is not closed, so it may be cut off.</source>
        <translation>代码块未闭合，可能已被截断。</translation>
    </message>
    <message>
        <source>A fence inside the code ends the block early. Put the code in a longer fence (````).</source>
        <translation>代码中的围栏使代码块提前结束。请用更长的围栏（````）包住代码。</translation>
    </message>
    <message>
        <source>The code is longer than %1 characters.</source>
        <translation>代码超过 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>ProtectedFolders</name>
    <message>
        <source>your home folder</source>
        <translation>你的主文件夹</translation>
    </message>
    <message>
        <source>Retort&apos;s settings and history</source>
        <translation>Retort 的设置和历史记录</translation>
    </message>
    <message>
        <source>the programs that Retort runs</source>
        <translation>Retort 运行的程序</translation>
    </message>
    <message>
        <source>your credentials</source>
        <translation>你的凭据</translation>
    </message>
    <message>
        <source>programs that start by themselves</source>
        <translation>自启动程序</translation>
    </message>
    <message>
        <source>your session&apos;s sockets</source>
        <translation>你的会话的套接字</translation>
    </message>
    <message>
        <source>other programs&apos; sockets</source>
        <translation>其他程序的套接字</translation>
    </message>
    <message>
        <source>%1 cannot be a workspace or a shared folder, because code could then reach %2 (%3). Choose a folder made for this work.</source>
        <translation>%1 不能用作工作区或共享文件夹，否则代码将能访问%2（%3）。请选择专用于此工作的文件夹。</translation>
    </message>
</context>
<context>
    <name>ProxyRequest</name>
    <message>
        <source>This is not an HTTP/1 request. Use the proxy as http://, with HTTP or CONNECT.</source>
        <translation>这不是 HTTP/1 请求。请以 http:// 形式，通过 HTTP 或 CONNECT 使用代理。</translation>
    </message>
    <message>
        <source>TRACE requests are not passed on.</source>
        <translation>不转发 TRACE 请求。</translation>
    </message>
    <message>
        <source>A request to a proxy needs a whole http:// address. Use CONNECT for anything else.</source>
        <translation>发往代理的请求需要完整的 http:// 地址。其他情况请使用 CONNECT。</translation>
    </message>
    <message>
        <source>The request has a malformed header.</source>
        <translation>请求的标头格式错误。</translation>
    </message>
    <message>
        <source>The length of the request is unclear. Give one Content-Length, or send chunks.</source>
        <translation>请求长度不明确。请只提供一个 Content-Length，或分块发送。</translation>
    </message>
</context>
<context>
    <name>ReaderScratch</name>
    <message>
        <source>No folder could be made in %1: %2.</source>
        <translation>无法在 %1 中创建文件夹：%2。</translation>
    </message>
</context>
<context>
    <name>ReplayDialog</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Replay this chat</source>
        <translation>重放此对话</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The first time took less than a second.</source>
        <translation>首次运行用时不到一秒。</translation>
    </message>
    <message numerus="yes">
        <source>The first time took %n second(s).</source>
        <translation>
            <numerusform>首次运行用时 %n 秒。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first time took %Ln minute(s).</source>
        <translation>
            <numerusform>首次运行用时 %Ln 分钟。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) will run again.</source>
        <translation>
            <numerusform>将再次运行 %Ln 个单元格。</numerusform>
        </translation>
    </message>
    <message>
        <source>They run from the original inputs in a fresh sandbox, with no model, and their output and files are compared with the first time. The chat and its files do not change.</source>
        <translation>它们将在全新的沙箱中用原始输入运行，不使用模型，其输出和文件会与首次运行比较。对话及其文件不会改变。</translation>
    </message>
    <message>
        <source>This chat ran without a sandbox, and is replayed in the local sandbox.</source>
        <translation>此对话运行时未使用沙箱，将在本地沙箱中重放。</translation>
    </message>
    <message>
        <source>Starting a fresh sandbox…</source>
        <translation>正在启动全新的沙箱…</translation>
    </message>
    <message>
        <source>Running cell %L1 of %L2…</source>
        <translation>正在运行第 %L1 个单元格，共 %L2 个…</translation>
    </message>
    <message>
        <source>Run %L1: %2</source>
        <translation>第 %L1 次运行：%2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The replay did not finish. %1</source>
        <translation>重放未完成。%1</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1, read as %2</source>
        <translation>%1（读取为 %2）</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>SHA-256 begins with</source>
        <translation>SHA-256 开头</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Query of %1 · rows: %L2</source>
        <translation>对 %1 的查询 · 行数：%L2</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Hosts that the code reached: %1</source>
        <translation>代码访问过的主机：%1</translation>
    </message>
    <message>
        <source>Tools that the code called: %1</source>
        <translation>代码调用过的工具：%1</translation>
    </message>
    <message>
        <source>Appendix: sources</source>
        <translation>附录：来源</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>步骤 %1 · %2</translation>
    </message>
    <message>
        <source>Appendix: code</source>
        <translation>附录：代码</translation>
    </message>
    <message>
        <source>The report would be empty: no answer, chart or table is there to go into it.</source>
        <translation>报告将是空的：没有可放入其中的回答、图表或表格。</translation>
    </message>
    <message>
        <source>Data: %1</source>
        <translation>数据：%1</translation>
    </message>
    <message>
        <source>the table “%1”</source>
        <translation>表格“%1”</translation>
    </message>
    <message>
        <source>the chart “%1”</source>
        <translation>图表“%1”</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <comment>a question, and a remark on its answer</comment>
        <translation>“%1”：%2</translation>
    </message>
    <message>
        <source>The table “%1” is not whole. %2</source>
        <comment>its name, then how much of it there is</comment>
        <translation>表格“%1”不完整。%2</translation>
    </message>
    <message>
        <source>A figure is compared only if it has the same label in both runs.</source>
        <translation>只有在两次运行中标签相同的数字才会比较。</translation>
    </message>
    <message>
        <source>What follows was made after the text above was written, and may rest on other data.</source>
        <translation>以下内容生成于上文写成之后，可能基于其他数据。</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>问题 %1</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows.</source>
        <translation>前 %L1 行，共 %L2 行。</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 columns.</source>
        <translation>前 %L1 列，共 %L2 列。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>It has no finished answer</source>
        <translation>没有已完成的回答</translation>
    </message>
    <message>
        <source>This text was written from a run that was undone afterwards.</source>
        <translation>这段文字所依据的运行后来已被撤销。</translation>
    </message>
    <message>
        <source>Its run was undone</source>
        <translation>其运行已撤销</translation>
    </message>
    <message>
        <source>An earlier reply</source>
        <translation>较早的回复</translation>
    </message>
    <message>
        <source>A critic&apos;s reply</source>
        <translation>评审者的回复</translation>
    </message>
    <message>
        <source>Looks like a draft</source>
        <translation>看起来是草稿</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变动</translation>
    </message>
    <message>
        <source>Figures that moved</source>
        <translation>有变动的数字</translation>
    </message>
    <message numerus="yes">
        <source>%n formula(s) could not be typeset, and appear as LaTeX.</source>
        <translation>
            <numerusform>有 %n 个公式无法排版，以 LaTeX 形式显示。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as drafts: %1</source>
        <translation>已作为草稿略去：%1</translation>
    </message>
    <message>
        <source>These pictures could not be drawn, and are left out: %1</source>
        <translation>以下图片无法绘制，已略去：%1</translation>
    </message>
    <message>
        <source>An SVG picture needs the PDF writer, also for Word.</source>
        <translation>SVG 图片需要 PDF 生成器，导出为 Word 时也是如此。</translation>
    </message>
    <message>
        <source>No font here has some of its letters, so they appear as boxes. Install a font that has them for all users, such as Noto Sans CJK, or save it as a Word document.</source>
        <translation>本机字体均缺少其中的部分字符，因此它们显示为方框。请为所有用户安装含有这些字符的字体（如 Noto Sans CJK），或将其保存为 Word 文档。</translation>
    </message>
    <message>
        <source>A PDF needs the PDF writer, which “retort setup” installs.</source>
        <translation>PDF 需要 PDF 生成器，可用“retort setup”安装。</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Appendix of sources: the files and queries behind it</source>
        <translation>来源附录：所依据的文件和查询</translation>
    </message>
    <message>
        <source>Appendix of code: all that succeeded in this chat</source>
        <translation>代码附录：此对话中成功运行的全部代码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Tick what goes in. Failed tries and undone runs are left out.</source>
        <translation>请勾选要包含的内容。失败的尝试和已撤销的运行会被略去。</translation>
    </message>
    <message>
        <source>The chat&apos;s title</source>
        <translation>对话的标题</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Looking for answers, charts and tables…</source>
        <translation>正在查找回答、图表和表格…</translation>
    </message>
    <message>
        <source>This chat has no answer, chart or table yet.</source>
        <translation>此对话中还没有回答、图表或表格。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
</context>
<context>
    <name>RiskNotes</name>
    <message>
        <source>Deletes files</source>
        <translation>删除文件</translation>
    </message>
    <message>
        <source>May overwrite files</source>
        <translation>可能覆盖文件</translation>
    </message>
    <message>
        <source>Installs packages</source>
        <translation>安装软件包</translation>
    </message>
    <message>
        <source>Starts processes</source>
        <translation>启动进程</translation>
    </message>
    <message>
        <source>Uses the network</source>
        <translation>使用网络</translation>
    </message>
    <message>
        <source>Deletes rows or tables</source>
        <translation>删除行或表</translation>
    </message>
    <message>
        <source>Changes a database</source>
        <translation>更改数据库</translation>
    </message>
    <message>
        <source>Affects every row</source>
        <translation>影响所有行</translation>
    </message>
    <message>
        <source>%1: line %2</source>
        <translation>%1：第 %2 行</translation>
    </message>
    <message>
        <source>%1: lines %2</source>
        <translation>%1：第 %2 行</translation>
    </message>
</context>
<context>
    <name>RowCanvas</name>
    <message>
        <source>Remember this…</source>
        <translation>记住此内容…</translation>
    </message>
    <message>
        <source>Keep it as an instruction for later chats</source>
        <translation>保留为指令，供以后的对话使用</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The sandbox&apos;s system call filter could not be built. Check that the kernel supports seccomp.</source>
        <translation>无法构建沙箱的系统调用过滤器。请检查内核是否支持 seccomp。</translation>
    </message>
</context>
<context>
    <name>Screen</name>
    <message>
        <source>[… %1 characters left out …]</source>
        <translation>[… 已略去 %1 个字符 …]</translation>
    </message>
</context>
<context>
    <name>Seatbelt</name>
    <message>
        <source>This macOS has no %1, which the sandbox needs. Choose Docker or E2B as the sandbox.</source>
        <translation>此 macOS 缺少沙箱所需的 %1。请选择 Docker 或 E2B 作为沙箱。</translation>
    </message>
    <message>
        <source>The program retort-keeper is missing. Install Retort again.</source>
        <translation>缺少程序 retort-keeper。请重新安装 Retort。</translation>
    </message>
    <message>
        <source>The workspace holds %1, which code could then replace. Choose another folder.</source>
        <translation>工作区包含 %1，代码可能会将其替换。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Retort is itself running in a sandbox, and macOS allows none within another. Start it from Finder or Terminal.</source>
        <translation>Retort 本身正在沙箱中运行，而 macOS 不允许嵌套沙箱。请从“访达”或“终端”启动它。</translation>
    </message>
    <message>
        <source>This Python needs files that the sandbox does not show. Choose another, or run “retort setup”.</source>
        <translation>此 Python 需要的文件在沙箱中不可见。请选择其他 Python，或运行“retort setup”。</translation>
    </message>
    <message>
        <source>This version of macOS refuses Retort&apos;s rules. Update Retort, or choose Docker or E2B.</source>
        <translation>此版本的 macOS 不接受 Retort 的规则。请更新 Retort，或选择 Docker 或 E2B。</translation>
    </message>
    <message>
        <source>Check that /tmp can be written to and that the disk has room.</source>
        <translation>请检查 /tmp 是否可写，以及磁盘是否有可用空间。</translation>
    </message>
    <message>
        <source>The sandbox could not start (%1). %2</source>
        <translation>沙箱无法启动（%1）。%2</translation>
    </message>
</context>
<context>
    <name>SeatbeltProfile</name>
    <message>
        <source>“%1” cannot be shown to a sandbox. Name a folder by its full path.</source>
        <translation>无法让沙箱访问“%1”。请使用完整路径指定文件夹。</translation>
    </message>
</context>
<context>
    <name>SentFile</name>
    <message>
        <source>%L1 bytes that earlier requests had too</source>
        <translation>先前请求中也有的 %L1 字节</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your instructions may have %L1 characters, and would have %L2.</source>
        <translation>你的指令最多可有 %L1 个字符，而这样将达到 %L2 个。</translation>
    </message>
    <message>
        <source>it holds no settings</source>
        <translation>其中没有设置</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Mend the file or move it away.</source>
        <translation>无法读取 %1：%2。请修复或移走该文件。</translation>
    </message>
    <message>
        <source>%1 is from a newer Retort. Update Retort to use it.</source>
        <translation>%1 来自更新版本的 Retort。请更新 Retort 后使用。</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>无法重命名 %1：%2</translation>
    </message>
    <message>
        <source>The damaged settings are kept in %1.</source>
        <translation>损坏的设置保留在 %1 中。</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>There is a database called “%1” already.</source>
        <translation>已有名为“%1”的数据库。</translation>
    </message>
</context>
<context>
    <name>SharedFolders</name>
    <message>
        <source>The workspace %1 is not there. Create the folder again, or choose another.</source>
        <translation>工作区 %1 不存在。请重新创建该文件夹，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>The read-only folder %1 is gone or has become a link, so code cannot see it.</source>
        <translation>只读文件夹 %1 已不存在或已变为链接，代码无法访问。</translation>
    </message>
    <message>
        <source>The folder for packages, %1, could not be made. Check its permissions and the free space.</source>
        <translation>无法创建软件包文件夹 %1。请检查其权限和可用空间。</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Other programs may run this file by themselves, outside the sandbox. Read it first.</source>
        <translation>其他程序可能会在沙箱之外自动运行此文件。请先阅读其内容。</translation>
    </message>
</context>
<context>
    <name>Snapshotter</name>
    <message>
        <source>Not kept: %1</source>
        <translation>未保留：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes in %1 may be missing from the list. %2</source>
        <translation>列表可能遗漏了 %1 中的更改。%2</translation>
    </message>
    <message>
        <source>the workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>Folders are followed at most %1 deep.</source>
        <translation>最多遍历 %1 层文件夹。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>读取失败：%1。</translation>
    </message>
    <message>
        <source>At most %L1 files and folders are recorded.</source>
        <translation>最多记录 %L1 个文件和文件夹。</translation>
    </message>
    <message>
        <source>It is a link, and links are never followed.</source>
        <translation>这是链接，而链接一律不跟随。</translation>
    </message>
    <message>
        <source>Not kept: it may hold keys or passwords.</source>
        <translation>未保留：其中可能含有密钥或密码。</translation>
    </message>
    <message>
        <source>Not kept: it is a pipe, socket or device.</source>
        <translation>未保留：这是管道、套接字或设备。</translation>
    </message>
    <message>
        <source>Not kept: the recording was stopped.</source>
        <translation>未保留：记录已停止。</translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <translation>未保留：%1。</translation>
    </message>
</context>
<context>
    <name>TeamEditor</name>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>用于此对话</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>要放弃更改吗？</translation>
    </message>
    <message>
        <source>The teams stay as they were.</source>
        <translation>团队将保持原样。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>My team</source>
        <translation>我的团队</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>程序员</translation>
    </message>
    <message>
        <source>This chat: %1</source>
        <translation>此对话：%1</translation>
    </message>
    <message>
        <source>This team comes with Retort. Duplicate it to change it.</source>
        <translation>此团队为 Retort 自带。如需更改，请创建副本。</translation>
    </message>
    <message>
        <source>Changes are for this chat only.</source>
        <translation>更改仅适用于此对话。</translation>
    </message>
    <message>
        <source>Your own team, for any chat.</source>
        <translation>你自己的团队，可用于任何对话。</translation>
    </message>
    <message>
        <source>It runs no code, because its file did not ask to.</source>
        <translation>它不会运行代码，因为其文件未作此要求。</translation>
    </message>
    <message>
        <source>Fix the file in %1, or delete it.</source>
        <translation>请修正 %1 中的该文件，或将其删除。</translation>
    </message>
</context>
<context>
    <name>TeamFile</name>
    <message>
        <source>%1 is not an ordinary file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for a team file.</source>
        <translation>%1 超过了团队文件 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Retort cannot run the framework “%1”. It runs files with “framework: autogen” or “framework: retort”.</source>
        <translation>Retort 无法运行框架“%1”，只能运行含有“framework: autogen”或“framework: retort”的文件。</translation>
    </message>
    <message>
        <source>Agents: %1.</source>
        <translation>智能体：%1。</translation>
    </message>
    <message>
        <source>Tasks: %1.</source>
        <translation>任务：%1。</translation>
    </message>
    <message>
        <source>Models, from your profiles or your server: %1.</source>
        <translation>模型（来自你的配置方案或服务器）：%1。</translation>
    </message>
    <message>
        <source>It does not ask to run code, so code is only shown.</source>
        <translation>它未要求运行代码，因此只显示代码。</translation>
    </message>
    <message>
        <source>It asks to run code in a Docker container.</source>
        <translation>它要求在 Docker 容器中运行代码。</translation>
    </message>
    <message>
        <source>It asks to run code in the local sandbox.</source>
        <translation>它要求在本地沙箱中运行代码。</translation>
    </message>
    <message>
        <source>It asks to run code in a sandbox.</source>
        <translation>它要求在沙箱中运行代码。</translation>
    </message>
    <message>
        <source>The code works in an empty folder of the chat&apos;s own.</source>
        <translation>代码在对话专属的空文件夹中运行。</translation>
    </message>
    <message>
        <source>The code can read, change and delete the files that are in %1.</source>
        <translation>代码可以读取、更改和删除 %1 中的文件。</translation>
    </message>
    <message>
        <source>The code can write files in %1.</source>
        <translation>代码可以在 %1 中写入文件。</translation>
    </message>
    <message>
        <source>It wants you to review each run.</source>
        <translation>它要求你审查每次运行。</translation>
    </message>
    <message>
        <source>It wants runs to start without a question.</source>
        <translation>它要求不经询问直接运行。</translation>
    </message>
</context>
<context>
    <name>TeamFileQuestion</name>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Review each run</source>
        <translation>审查每次运行</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open a team file</source>
        <translation>打开团队文件</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Checking that Docker answers…</source>
        <translation>正在检查 Docker 是否响应…</translation>
    </message>
    <message>
        <source>No code runs until you choose a sandbox in the chat.</source>
        <translation>在你于对话中选择沙箱之前，不会运行任何代码。</translation>
    </message>
    <message>
        <source>The code will run in the sandbox that you chose for new chats: %1.</source>
        <translation>代码将在你为新对话选择的沙箱中运行：%1。</translation>
    </message>
    <message>
        <source>Code runs without asking, but only in a sandbox.</source>
        <translation>代码不经询问即运行，但仅限在沙箱中。</translation>
    </message>
    <message>
        <source>The code can run in the local sandbox instead.</source>
        <translation>代码可以改在本地沙箱中运行。</translation>
    </message>
    <message>
        <source>Allow in the local sandbox</source>
        <translation>允许在本地沙箱中运行</translation>
    </message>
    <message>
        <source>Review each run in the local sandbox</source>
        <translation>使用本地沙箱并审查每次运行</translation>
    </message>
</context>
<context>
    <name>TeamLibrary</name>
    <message>
        <source>%1 is not a group chat. Open or run it as a team file.</source>
        <translation>%1 不是群聊。请将其作为团队文件打开或运行。</translation>
    </message>
    <message>
        <source>There is already a team named “%1”.</source>
        <translation>已有名为“%1”的团队。</translation>
    </message>
    <message>
        <source>There is no team “%1”. The teams are: %2.</source>
        <translation>没有团队“%1”。现有团队：%2。</translation>
    </message>
    <message>
        <source>Only group chats can be kept as teams. This one has tasks.</source>
        <translation>只有群聊才能保存为团队，而此文件含有任务。</translation>
    </message>
    <message>
        <source>“%1” comes with Retort and cannot be changed. Duplicate it instead.</source>
        <translation>“%1”为 Retort 自带，无法更改。请创建副本。</translation>
    </message>
    <message>
        <source>The team is larger than 1 MiB. Shorten its instructions.</source>
        <translation>团队大小超过 1 MiB。请缩短其指令。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>You have no team named “%1”.</source>
        <translation>你没有名为“%1”的团队。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>无法移除 %1：%2</translation>
    </message>
</context>
<context>
    <name>TeamMenu</name>
    <message>
        <source>Single assistant</source>
        <translation>单个助手</translation>
    </message>
    <message>
        <source>%1 (this chat&apos;s)</source>
        <translation>%1（此对话专用）</translation>
    </message>
    <message>
        <source>Edit teams…</source>
        <translation>编辑团队…</translation>
    </message>
</context>
<context>
    <name>TeamRules</name>
    <message>
        <source>Every agent needs a name.</source>
        <translation>每个智能体都需要名称。</translation>
    </message>
    <message>
        <source>An agent&apos;s name must be one line of at most %1 visible characters.</source>
        <translation>智能体名称必须为单行，且不超过 %1 个可见字符。</translation>
    </message>
    <message>
        <source>Two agents are named “%1”.</source>
        <translation>有两个智能体都名为“%1”。</translation>
    </message>
    <message>
        <source>Only one agent can pick the speaker.</source>
        <translation>只能由一个智能体选择发言者。</translation>
    </message>
    <message>
        <source>The text for “%1” is longer than %2 characters.</source>
        <translation>“%1”的文本超过 %2 个字符。</translation>
    </message>
    <message>
        <source>The model of “%1” must be a name, not an address or a file.</source>
        <translation>“%1”的模型必须是名称，不能是地址或文件。</translation>
    </message>
    <message>
        <source>The team needs a name.</source>
        <translation>团队需要名称。</translation>
    </message>
    <message>
        <source>A team&apos;s name must be one line of at most %1 visible characters.</source>
        <translation>团队名称必须为单行，且不超过 %1 个可见字符。</translation>
    </message>
    <message>
        <source>The team needs an agent that speaks or writes code.</source>
        <translation>团队需要一个发言或编写代码的智能体。</translation>
    </message>
    <message>
        <source>A reviewer needs an agent that writes code.</source>
        <translation>审查者需要搭配一个编写代码的智能体。</translation>
    </message>
    <message>
        <source>An admin chooses the turns, so one agent must pick the speaker.</source>
        <translation>发言顺序由管理员决定，因此必须有一个智能体负责选择发言者。</translation>
    </message>
    <message>
        <source>The round limit must be from 1 to %1.</source>
        <translation>轮数上限必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>The termination word must have from 1 to %1 visible characters.</source>
        <translation>终止词必须包含 1 到 %1 个可见字符。</translation>
    </message>
    <message>
        <source>“%1” has a task, and so must speak or write code.</source>
        <translation>“%1”有任务，因此必须发言或编写代码。</translation>
    </message>
    <message>
        <source>A team can have at most %1 agents.</source>
        <translation>一个团队最多可有 %1 个智能体。</translation>
    </message>
    <message>
        <source>A team can have at most %1 tasks.</source>
        <translation>一个团队最多可有 %1 个任务。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>This code has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation>此代码含有不可见字符，已按 ⟦U+200B⟧ 的形式标出。</translation>
    </message>
    <message>
        <source>This code has right-to-left letters, so parts of a line may be shown out of order.</source>
        <translation>此代码含有从右向左书写的文字，行内部分内容的显示顺序可能与实际不符。</translation>
    </message>
    <message>
        <source>[%1 characters left out]</source>
        <translation>[已略去 %1 个字符]</translation>
    </message>
</context>
<context>
    <name>TextPreviews</name>
    <message>
        <source>File contents</source>
        <translation>文件内容</translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation>此处仅显示开头部分。</translation>
    </message>
    <message>
        <source>Its scripts do not run here.</source>
        <translation>其脚本不会在此处运行。</translation>
    </message>
    <message>
        <source>Its styles are left out here.</source>
        <translation>此处已略去其样式。</translation>
    </message>
    <message>
        <source>Open in browser…</source>
        <translation>在浏览器中打开…</translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation>文件的更改</translation>
    </message>
    <message>
        <source>Versions of more than %1 are not compared.</source>
        <translation>不比较超过 %1 的版本。</translation>
    </message>
    <message>
        <source>The version before this one is not text, or is no longer kept.</source>
        <translation>上一版本不是文本，或已不再保留。</translation>
    </message>
</context>
<context>
    <name>ToolOptions</name>
    <message>
        <source>%1 is in the workspace, where code could add commands to it. Move it, or choose another --work-dir.</source>
        <translation>%1 位于工作区中，代码可能向其中添加命令。请移走它，或选择其他 --work-dir。</translation>
    </message>
</context>
<context>
    <name>ToolServers</name>
    <message>
        <source>A server&apos;s name must be one line of at most 64 visible characters.</source>
        <translation>服务器名称必须为单行，且不超过 64 个可见字符。</translation>
    </message>
    <message>
        <source>The server “%1” has no command.</source>
        <translation>服务器“%1”没有命令。</translation>
    </message>
    <message>
        <source>The “args” of the server “%1” must be a list of texts.</source>
        <translation>服务器“%1”的“args”必须是字符串列表。</translation>
    </message>
    <message>
        <source>The “env” of the server “%1” must map names of variables to texts.</source>
        <translation>服务器“%1”的“env”必须是变量名到字符串的映射。</translation>
    </message>
    <message>
        <source>The “cwd” of the server “%1” must be the path of a folder.</source>
        <translation>服务器“%1”的“cwd”必须是文件夹路径。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>大小超过 %1 MiB。</translation>
    </message>
    <message>
        <source>It cannot be parsed: %1.</source>
        <translation>无法解析：%1。</translation>
    </message>
    <message>
        <source>It has no “mcpServers” object.</source>
        <translation>其中没有“mcpServers”对象。</translation>
    </message>
    <message>
        <source>It has more than %1 servers.</source>
        <translation>其中的服务器超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>ToolUse</name>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>%1 was refused: %2</source>
        <translation>%1 被拒绝：%2</translation>
    </message>
    <message>
        <source>%1 was cancelled: %2</source>
        <translation>%1 已取消：%2</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>The tool failed and gave no reason.</source>
        <translation>工具调用失败，且未给出原因。</translation>
    </message>
</context>
<context>
    <name>WindowCommand</name>
    <message>
        <source>There is no display for the window. In a terminal, use: retort run &quot;PROMPT&quot;</source>
        <translation>没有可用于显示窗口的图形环境。请在终端中使用：retort run &quot;PROMPT&quot;</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>The workspace has no folder. Name one.</source>
        <translation>工作区没有文件夹。请指定一个。</translation>
    </message>
    <message>
        <source>Could not attach %1: %2</source>
        <translation>无法附加 %1：%2</translation>
    </message>
    <message>
        <source>Another run is using %1. Wait for it to end, or choose another workspace.</source>
        <translation>另一次运行正在使用 %1。请等待其结束，或选择其他工作区。</translation>
    </message>
    <message>
        <source>No run has begun in %1.</source>
        <translation>%1 中尚未开始任何运行。</translation>
    </message>
    <message>
        <source>The workspace %1 has been replaced by a link. Remove the link to go on.</source>
        <translation>工作区 %1 已被替换为链接。请移除该链接后继续。</translation>
    </message>
    <message>
        <source>Could not open the workspace %1: %2. Choose a folder that you can write to.</source>
        <translation>无法打开工作区 %1：%2。请选择你有写入权限的文件夹。</translation>
    </message>
</context>
<context>
    <name>WriteAheadLog</name>
    <message>
        <source>Its -wal file could not be merged: %1</source>
        <translation>无法合并其 -wal 文件：%1</translation>
    </message>
    <message>
        <source>Another program keeps rewriting it. Try again.</source>
        <translation>另一个程序正在不断改写它。请重试。</translation>
    </message>
</context>
<context>
    <name>YamlFields</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Warnings that are not shown: %1</source>
        <translation>未显示的警告：%1</translation>
    </message>
    <message>
        <source>“%1” must be text. Put it in quotes if it begins with { or [.</source>
        <translation>“%1”必须是文本。如果以 { 或 [ 开头，请加上引号。</translation>
    </message>
    <message>
        <source>“%1” is longer than %2 characters.</source>
        <translation>“%1”超过 %2 个字符。</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>“%1”必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file can name a model, but not an address or a file.</source>
        <translation>已忽略“%1”：团队文件可以指定模型名称，但不能指定地址或文件。</translation>
    </message>
    <message>
        <source>Keys such as “%1:” are expected here, with a value after each.</source>
        <translation>此处应为“%1:”之类的键，每个键后跟一个值。</translation>
    </message>
    <message>
        <source>“%1” is ignored: a team file cannot name a server, a key or a command.</source>
        <translation>已忽略“%1”：团队文件不能指定服务器、密钥或命令。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and is ignored.</source>
        <translation>已忽略未知的键“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be a list or a map.</source>
        <translation>“%1”必须是列表或映射。</translation>
    </message>
    <message>
        <source>The key “%1” comes twice, and the later one counts.</source>
        <translation>键“%1”出现了两次，以后一个为准。</translation>
    </message>
</context>
<context>
    <name>YamlTree</name>
    <message>
        <source>This is not valid YAML: %1.</source>
        <translation>不是有效的 YAML：%1。</translation>
    </message>
    <message>
        <source>The text is neither UTF-8 nor UTF-16. Save the file as UTF-8.</source>
        <translation>文本既不是 UTF-8 也不是 UTF-16。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>YAML does not allow control characters.</source>
        <translation>YAML 不允许使用控制字符。</translation>
    </message>
    <message>
        <source>This alias refers to a value that contains it.</source>
        <translation>此别名引用了包含它自身的值。</translation>
    </message>
    <message>
        <source>A second document begins here, but a team file has only one.</source>
        <translation>此处开始了第二个文档，但团队文件只能有一个。</translation>
    </message>
    <message>
        <source>The tag %1 is not supported.</source>
        <translation>不支持标签 %1。</translation>
    </message>
    <message>
        <source>Values are nested more than %1 levels deep.</source>
        <translation>值的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The file has too many values, or too much text, once its aliases are expanded.</source>
        <translation>展开别名后，文件中的值或文本过多。</translation>
    </message>
    <message>
        <source>A key must be a word. Put text that begins with { or [ in quotes.</source>
        <translation>键必须是单词。以 { 或 [ 开头的文本请加上引号。</translation>
    </message>
    <message>
        <source>Only maps can be merged with &lt;&lt;.</source>
        <translation>只有映射才能用 &lt;&lt; 合并。</translation>
    </message>
</context>
<context>
    <name>ZipWriter</name>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>“%1” cannot be a name in a zip file.</source>
        <translation>“%1”不能用作 zip 文件中的名称。</translation>
    </message>
    <message>
        <source>Cannot read all of %1.</source>
        <translation>无法完整读取 %1。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::AllowListForm</name>
    <message>
        <source>What is blocked stays so, even if it is also allowed.</source>
        <translation>已禁止的项即使同时被允许，也仍会被禁止。</translation>
    </message>
    <message>
        <source>Allowed imports</source>
        <translation>允许的导入</translation>
    </message>
    <message>
        <source>A module, or one part of it such as os.path.</source>
        <translation>模块或其一部分，如 os.path。</translation>
    </message>
    <message>
        <source>Blocked imports</source>
        <translation>禁止的导入</translation>
    </message>
    <message>
        <source>Allowed built-ins</source>
        <translation>允许的内置对象</translation>
    </message>
    <message>
        <source>All other built-ins are blocked.</source>
        <translation>其他内置对象均被禁止。</translation>
    </message>
    <message>
        <source>Blocked built-ins</source>
        <translation>禁止的内置对象</translation>
    </message>
    <message>
        <source>Allowed special attributes</source>
        <translation>允许的特殊属性</translation>
    </message>
    <message>
        <source>Add () to one that may also be called.</source>
        <translation>如果还允许调用，请在其后加上 ()。</translation>
    </message>
    <message>
        <source>Blocked syntax</source>
        <translation>禁止的语法</translation>
    </message>
    <message>
        <source>Keywords such as class, with or while.</source>
        <translation>class、with、while 等关键字。</translation>
    </message>
    <message>
        <source>Reset this list</source>
        <translation>重置此列表</translation>
    </message>
    <message>
        <source>Only when there is no sandbox</source>
        <translation>仅在没有沙箱时</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Analysis: files, tables and plots</source>
        <translation>分析：文件、表格和图表</translation>
    </message>
    <message>
        <source>Strict: the list of Microsoft&apos;s CodeAct</source>
        <translation>严格：Microsoft CodeAct 的列表</translation>
    </message>
    <message>
        <source>Calculation: mathematics alone</source>
        <translation>计算：仅限数学</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Check Python</source>
        <translation>检查 Python</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Python that goes beyond these lists is not run. This catches mistakes, but is no sandbox.</source>
        <translation>超出这些列表范围的 Python 代码不会运行。这能发现失误，但不能代替沙箱。</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>“%1” is also in the list of what is blocked. Remove it there to allow it.</source>
        <translation>“%1”也在禁止列表中。要允许它，请将其从该列表中移除。</translation>
    </message>
</context>
<context>
    <name>retort::AnswerCheck</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run. The model is asked for a shorter one.</source>
        <translation>回复达到了模型的长度上限，因此其中的代码均未运行。已请模型给出更短的回复。</translation>
    </message>
    <message>
        <source>The reply reached the model&apos;s length limit, so the model is asked to go on.</source>
        <translation>回复达到了模型的长度上限，已请模型继续。</translation>
    </message>
    <message>
        <source>The reply ends in code that it did not offer to run, so the model is asked once more.</source>
        <translation>回复以代码结尾，却未提议运行，因此已再次询问模型。</translation>
    </message>
    <message>
        <source>Nothing computed %1, so the model is asked to compute that.</source>
        <translation>没有代码算出 %1，已请模型进行计算。</translation>
    </message>
</context>
<context>
    <name>retort::AppearanceForm</name>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
    <message>
        <source>Numbers and dates follow the language. The View menu sets the text size.</source>
        <translation>数字和日期格式随语言而定。文字大小可在“视图”菜单中设置。</translation>
    </message>
</context>
<context>
    <name>retort::Attacher</name>
    <message>
        <source>Reading was stopped.</source>
        <translation>读取已停止。</translation>
    </message>
    <message>
        <source>Other files are still being attached.</source>
        <translation>仍在附加其他文件。</translation>
    </message>
    <message>
        <source>Stopped before the files were attached.</source>
        <translation>文件尚未附加即已停止。</translation>
    </message>
</context>
<context>
    <name>retort::AttachmentChip</name>
    <message>
        <source>Reading, %1%</source>
        <translation>正在读取，%1%</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>未读取</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n 个工作表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n 个表格</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>See what the model will be told of %1</source>
        <translation>查看模型将获知的有关 %1 的信息</translation>
    </message>
    <message>
        <source>Stop reading. The file is attached all the same.</source>
        <translation>停止读取。文件仍会附加。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::AttachmentList</name>
    <message>
        <source>What you pasted could not be attached: %1.</source>
        <translation>无法附加你粘贴的内容：%1。</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
</context>
<context>
    <name>retort::Attention</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation>转到对话</translation>
    </message>
</context>
<context>
    <name>retort::AzureLogin</name>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 未能启动：%2</translation>
    </message>
    <message>
        <source>Azure needs a key, a token or a login. Add a key in the settings, set AZURE_OPENAI_API_KEY or AZURE_BEARER_TOKEN, or install the Azure CLI and run “az login”.</source>
        <translation>Azure 需要密钥、令牌或登录。请在设置中添加密钥，设置 AZURE_OPENAI_API_KEY 或 AZURE_BEARER_TOKEN，或者安装 Azure CLI 并运行“az login”。</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token.</source>
        <translation>Azure CLI 未返回令牌。</translation>
    </message>
    <message>
        <source>The Azure CLI gave no token. It said: “%1”</source>
        <translation>Azure CLI 未返回令牌。返回信息：“%1”</translation>
    </message>
    <message>
        <source>Run “az login”, or give a key.</source>
        <translation>请运行“az login”，或提供密钥。</translation>
    </message>
</context>
<context>
    <name>retort::BlockMatch</name>
    <message>
        <source>%1 exists already, and an empty SEARCH part only makes a new file. Put the lines to replace there.</source>
        <translation>%1 已存在，而空的 SEARCH 部分只用于新建文件。请在其中写入要替换的行。</translation>
    </message>
    <message>
        <source>%1 is not in Unicode, so new lines can have only ASCII and the characters of their SEARCH part. Change it with code that names its encoding.</source>
        <translation>%1 不是 Unicode 编码，因此新行只能包含 ASCII 字符及其 SEARCH 部分中的字符。请用指明其编码的代码来更改。</translation>
    </message>
    <message>
        <source>It is the block that begins “%1”.</source>
        <translation>即以“%1”开头的块。</translation>
    </message>
    <message>
        <source>A SEARCH part fits more than one place in %1. Add lines around it until it fits only one.</source>
        <translation>某个 SEARCH 部分与 %1 中的多处匹配。请加入其前后的行，直到只匹配一处。</translation>
    </message>
    <message>
        <source>It fits at lines %1.</source>
        <translation>它在第 %1 行匹配。</translation>
    </message>
    <message>
        <source>A SEARCH part was not found in %1. It must repeat whole lines of the file exactly, as earlier blocks leave it. Read the file again.</source>
        <translation>在 %1 中未找到某个 SEARCH 部分。它必须与文件（经前面各块修改后）中的整行完全一致。请重新读取文件。</translation>
    </message>
    <message>
        <source>From line %1 on, only the white space differs.</source>
        <translation>从第 %1 行起，只有空白字符不同。</translation>
    </message>
    <message>
        <source>The file has the new lines already.</source>
        <translation>文件中已有这些新行。</translation>
    </message>
    <message>
        <source>It comes closest at line %1.</source>
        <translation>最接近的位置在第 %1 行。</translation>
    </message>
    <message>
        <source>The file has there:</source>
        <translation>文件中该处的内容为：</translation>
    </message>
</context>
<context>
    <name>retort::Browsing</name>
    <message>
        <source>It may hold keys or passwords, so Retort neither shows it nor keeps a copy.</source>
        <translation>其中可能含有密钥或密码，因此 Retort 既不显示它，也不保留副本。</translation>
    </message>
</context>
<context>
    <name>retort::Card</name>
    <message>
        <source>Waiting for your review</source>
        <translation>等待你审查</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等待你回答</translation>
    </message>
    <message>
        <source>Almost out of time</source>
        <translation>即将超时</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>✓ %L1 s</source>
        <translation>✓ %L1 秒</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>已超时</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>run by you</source>
        <translation>由你运行</translation>
    </message>
    <message>
        <source>edited by you</source>
        <translation>经你编辑</translation>
    </message>
    <message>
        <source>run automatically</source>
        <translation>自动运行</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines: %1</source>
        <translation>更改的行：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The team is reviewing it…</source>
        <translation>团队正在审查…</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>✓ Applied</source>
        <translation>✓ 已应用</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未应用</translation>
    </message>
    <message>
        <source>Sent back to the model</source>
        <translation>已退回给模型</translation>
    </message>
    <message>
        <source>written by Retort</source>
        <translation>由 Retort 编写</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back what this run did to variables</source>
        <translation>撤销此次运行对变量的更改</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>在草稿区中打开</translation>
    </message>
    <message>
        <source>Change this code, and run it as your own</source>
        <translation>修改此代码，并作为你自己的代码运行</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>%1, shown in the editor</source>
        <translation>%1，已在编辑器中显示</translation>
    </message>
    <message>
        <source>… The rest is in the editor.</source>
        <translation>… 其余内容见编辑器。</translation>
    </message>
    <message>
        <source>Show all the code</source>
        <translation>显示全部代码</translation>
    </message>
    <message>
        <source>Run all %1</source>
        <translation>运行全部 %1 个</translation>
    </message>
    <message>
        <source>In order, until one fails</source>
        <translation>按顺序运行，失败即停止</translation>
    </message>
    <message>
        <source>%1 approves</source>
        <translation>%1 已批准</translation>
    </message>
    <message>
        <source>%1 asks for changes</source>
        <translation>%1 要求修改</translation>
    </message>
    <message>
        <source>%1 gave no clear verdict</source>
        <translation>%1 未给出明确结论</translation>
    </message>
    <message>
        <source>before your edit</source>
        <translation>在你编辑之前</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Review in the editor</source>
        <translation>在编辑器中审查</translation>
    </message>
    <message>
        <source>Decline…</source>
        <translation>拒绝…</translation>
    </message>
    <message>
        <source>Runs without a sandbox</source>
        <translation>不使用沙箱运行</translation>
    </message>
    <message>
        <source>Allow in this chat</source>
        <translation>在此对话中允许</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>%1 runs it</source>
        <translation>按 %1 运行</translation>
    </message>
    <message>
        <source>%1 applies it</source>
        <translation>按 %1 应用</translation>
    </message>
    <message>
        <source>Allow for this run</source>
        <translation>在此次运行中允许</translation>
    </message>
    <message>
        <source>The code wants to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation>代码请求连接 %1，可能向其发送此对话的任何数据。</translation>
    </message>
    <message>
        <source>The code wants to install packages: %1. Anybody can publish a package, so check the names.</source>
        <translation>代码想要安装软件包：%1。任何人都可以发布软件包，请核对名称。</translation>
    </message>
    <message>
        <source>It asks to connect to %1, and could send it any of this chat&apos;s data.</source>
        <translation>它请求连接 %1，并可能向其发送此对话的任何数据。</translation>
    </message>
    <message>
        <source>The code wants to call the tool %1 of %2, which runs outside the sandbox.</source>
        <translation>代码请求调用 %2 的工具 %1，该工具在沙箱之外运行。</translation>
    </message>
    <message>
        <source>There is more. Show all arguments</source>
        <translation>还有更多内容。显示全部参数</translation>
    </message>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
</context>
<context>
    <name>retort::CardQueries</name>
    <message>
        <source>The code wants to write to %1 (%2). Undo cannot take this back.</source>
        <translation>代码要写入 %1（%2）。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>Allow this write</source>
        <translation>允许此次写入</translation>
    </message>
    <message>
        <source>Review all of it…</source>
        <translation>审查全部内容…</translation>
    </message>
    <message>
        <source>Don&apos;t allow</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>… and %L1 more</source>
        <translation>…另有 %L1 个</translation>
    </message>
    <message>
        <source>Show the query</source>
        <translation>显示查询</translation>
    </message>
    <message>
        <source>Show the queries</source>
        <translation>显示查询</translation>
    </message>
    <message>
        <source>Use %1 in this chat and run again</source>
        <translation>将 %1 用于此对话并再次运行</translation>
    </message>
    <message>
        <source>Lets this chat read %1</source>
        <translation>允许此对话读取 %1</translation>
    </message>
    <message>
        <source>Keep as a variable…</source>
        <translation>保留为变量…</translation>
    </message>
</context>
<context>
    <name>retort::CardResult</name>
    <message>
        <source>Go to line %1</source>
        <translation>转到第 %1 行</translation>
    </message>
    <message>
        <source>The interpreter was restarted. Only variables that were saved before this run come back. Files remain.</source>
        <translation>解释器已重启。只有此次运行前保存的变量会恢复。文件仍保留。</translation>
    </message>
    <message numerus="yes">
        <source>Show %n tool call(s)</source>
        <translation>
            <numerusform>显示 %n 次工具调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow and run again</source>
        <translation>允许并再次运行</translation>
    </message>
    <message>
        <source>Allows %1 in this chat</source>
        <translation>在此对话中允许 %1</translation>
    </message>
    <message>
        <source>Allow changes that cannot be undone, and run again</source>
        <translation>允许无法撤销的更改并再次运行</translation>
    </message>
    <message>
        <source>Lets code change %1</source>
        <translation>允许代码更改 %1</translation>
    </message>
    <message>
        <source>Install %1 and run again</source>
        <translation>安装 %1 并再次运行</translation>
    </message>
    <message>
        <source>Opens your package index for the install alone. Anybody can publish a package, so check the name.</source>
        <translation>仅为此次安装开放你的软件包索引。任何人都能发布软件包，请核对名称。</translation>
    </message>
    <message>
        <source>Partly undone</source>
        <translation>已部分撤销</translation>
    </message>
    <message>
        <source>Take back what this run did to files and variables</source>
        <translation>撤销此次运行对文件和变量的更改</translation>
    </message>
    <message>
        <source>These changes were undone</source>
        <translation>这些更改已撤销</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
</context>
<context>
    <name>retort::CatalogTree</name>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>about %L1 rows</source>
        <translation>约 %L1 行</translation>
    </message>
    <message>
        <source>This table is gone.</source>
        <translation>此表已不存在。</translation>
    </message>
    <message>
        <source>primary key</source>
        <translation>主键</translation>
    </message>
    <message>
        <source>not null</source>
        <translation>非空</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>表和列</translation>
    </message>
    <message>
        <source>may write</source>
        <translation>可写入</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln 个表</numerusform>
        </translation>
    </message>
    <message>
        <source>No tables that this user may see</source>
        <translation>没有此用户可查看的表</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未找到任何内容</translation>
    </message>
    <message>
        <source>%L1 more, which a closer search finds</source>
        <translation>另有 %L1 个，可通过更精确的搜索找到</translation>
    </message>
</context>
<context>
    <name>retort::CellNames</name>
    <message>
        <source>read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>join tables</source>
        <translation>连接表格</translation>
    </message>
    <message>
        <source>group by %1</source>
        <translation>按 %1 分组</translation>
    </message>
    <message>
        <source>group the rows</source>
        <translation>对行分组</translation>
    </message>
    <message>
        <source>describe the data</source>
        <translation>描述数据</translation>
    </message>
    <message>
        <source>fit a model</source>
        <translation>拟合模型</translation>
    </message>
    <message>
        <source>draw a chart</source>
        <translation>绘制图表</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>install %1</source>
        <translation>安装 %1</translation>
    </message>
    <message>
        <source>Load %1</source>
        <translation>加载 %1</translation>
    </message>
</context>
<context>
    <name>retort::ChangesView</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>没有更改。</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n 行未更改</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of the difference is too long to show.</source>
        <translation>其余差异过长，无法显示。</translation>
    </message>
</context>
<context>
    <name>retort::ChatCommands</name>
    <message>
        <source>Tell the model why, or what to do instead (optional):</source>
        <translation>告诉模型原因，或应改做什么（可选）：</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>retort::ChatFindBar</name>
    <message>
        <source>Find in this chat</source>
        <translation>在此对话中查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%L1 of the latest %L2</source>
        <translation>最近 %L2 个中的第 %L1 个</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>retort::ChatHeader</name>
    <message>
        <source>Never run</source>
        <translation>从不运行</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>先询问</translation>
    </message>
    <message>
        <source>Show or hide the side panel</source>
        <translation>显示或隐藏侧边面板</translation>
    </message>
    <message>
        <source>Show or hide the list of chats</source>
        <translation>显示或隐藏对话列表</translation>
    </message>
    <message>
        <source>Show or hide the side panel: code, output, files and variables (F4)</source>
        <translation>显示或隐藏侧边面板：代码、输出、文件和变量（F4）</translation>
    </message>
    <message>
        <source>Code and files</source>
        <translation>代码和文件</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>One assistant. Pick a team instead.</source>
        <translation>当前为单个助手。可改选团队。</translation>
    </message>
    <message>
        <source>No sandbox</source>
        <translation>无沙箱</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) allowed</source>
        <translation>
            <numerusform>已允许 %n 个主机</numerusform>
        </translation>
    </message>
    <message>
        <source>The team&apos;s file does not let it run code.</source>
        <translation>团队文件不允许其运行代码。</translation>
    </message>
    <message>
        <source>Run without asking</source>
        <translation>不询问直接运行</translation>
    </message>
    <message>
        <source>Run without asking (sandbox only)</source>
        <translation>不经询问即运行（仅限沙箱）</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Code can read and change your files.</source>
        <translation>代码可以读取和更改你的文件。</translation>
    </message>
    <message>
        <source>Code sees a copy of this chat&apos;s folder.</source>
        <translation>代码可访问此对话文件夹的副本。</translation>
    </message>
    <message>
        <source>Code sees this chat&apos;s folder, the folders you granted, and the system&apos;s programs.</source>
        <translation>代码可访问此对话的文件夹、你授权的文件夹和系统程序。</translation>
    </message>
    <message>
        <source>Not guaranteed here:</source>
        <translation>此处无法保证：</translation>
    </message>
    <message>
        <source>Network on</source>
        <translation>网络已开启</translation>
    </message>
    <message>
        <source>Network off</source>
        <translation>网络已关闭</translation>
    </message>
    <message>
        <source>You are asked before code reaches any other host.</source>
        <translation>代码访问其他主机前会先询问你。</translation>
    </message>
    <message>
        <source>When the model&apos;s code runs</source>
        <translation>何时运行模型的代码</translation>
    </message>
</context>
<context>
    <name>retort::ChatInstructions</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>There is a skill of that name already. Choose another.</source>
        <translation>已有同名技能。请另选名称。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 不是 UTF-8 文本。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not used. %2</source>
        <translation>未使用 %1。%2</translation>
    </message>
    <message>
        <source>The model is not given these instructions until you approve them, in the Chat menu or with “retort instructions”: %1.</source>
        <translation>在你通过“对话”菜单或“retort instructions”批准之前，以下指令不会提供给模型：%1。</translation>
    </message>
    <message>
        <source>This chat is in no project. Open a folder first.</source>
        <translation>此对话不属于任何项目。请先打开一个文件夹。</translation>
    </message>
</context>
<context>
    <name>retort::ChatList</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>搜索对话</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Chats take %1 of %2 on disk</source>
        <translation>对话占用磁盘 %1，上限 %2</translation>
    </message>
    <message>
        <source>No chat matches</source>
        <translation>没有匹配的对话</translation>
    </message>
    <message>
        <source>Start a chat in %1</source>
        <translation>在 %1 中开始对话</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>再显示 %L1 个</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等待你处理</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>retort::ChatLoop</name>
    <message>
        <source>Not run. %1</source>
        <translation>未运行。%1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation>Retort 在本轮结束前关闭。</translation>
    </message>
    <message>
        <source>The sandbox restarts, to hide a new or changed credential file.</source>
        <translation>沙箱将重启，以隐藏新增或已更改的凭据文件。</translation>
    </message>
    <message>
        <source>Reading the names of tables…</source>
        <translation>正在读取表名…</translation>
    </message>
</context>
<context>
    <name>retort::ChatPage</name>
    <message>
        <source>This chat&apos;s saved variables come back with its next step.</source>
        <translation>此对话已保存的变量将在下一步恢复。</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>立即加载</translation>
    </message>
    <message>
        <source>The variables of this chat&apos;s earlier runs are gone.</source>
        <translation>此对话先前运行产生的变量已丢失。</translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation>重建变量…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>retort::ChatPages</name>
    <message>
        <source>Where is this chat&apos;s folder?</source>
        <translation>此对话的文件夹在哪里？</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>This chat is not in the project. %1</source>
        <translation>此对话不在项目中。%1</translation>
    </message>
    <message>
        <source>Retort did not close properly last time. This is the chat that was open. Anything that was under way was stopped, and was not run again.</source>
        <translation>Retort 上次未正常关闭。这是当时打开的对话。当时进行中的操作均已停止，且未再次运行。</translation>
    </message>
    <message>
        <source>Retort did not close properly last time.</source>
        <translation>Retort 上次未正常关闭。</translation>
    </message>
    <message>
        <source>Open a folder as a project</source>
        <translation>将文件夹作为项目打开</translation>
    </message>
    <message>
        <source>Cannot write the sample data to %1: %2</source>
        <translation>无法将示例数据写入 %1：%2</translation>
    </message>
    <message>
        <source>The chat&apos;s name:</source>
        <translation>对话名称：</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Its messages and its files go for good.</source>
        <translation>其消息和文件将被永久删除。</translation>
    </message>
    <message>
        <source>Its messages go for good. The folder %1 stays.</source>
        <translation>其消息将被永久删除。文件夹 %1 会保留。</translation>
    </message>
    <message>
        <source>Your unsaved changes to %1 are lost.</source>
        <translation>你对 %1 所做的未保存更改将会丢失。</translation>
    </message>
    <message>
        <source>It takes %1 on disk.</source>
        <translation>它占用磁盘 %1。</translation>
    </message>
    <message>
        <source>The cloud sandbox %1 is shut down, unless another chat uses it.</source>
        <translation>云沙箱 %1 将被关闭，除非有其他对话在使用它。</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要删除“%1”吗？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>retort::ChatSandbox</name>
    <message>
        <source>%1 is not a folder, so it cannot be shared with the sandbox.</source>
        <translation>%1 不是文件夹，无法与沙箱共享。</translation>
    </message>
    <message>
        <source>%1 is in the workspace or behind a link. Grant the folder itself.</source>
        <translation>%1 位于工作区中或需经链接访问。请授权文件夹本身。</translation>
    </message>
</context>
<context>
    <name>retort::ChatSession</name>
    <message>
        <source>%1 What was saved of them comes back before the next run.</source>
        <translation>%1 已保存的变量将在下次运行前恢复。</translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation>请等待当前步骤完成，或将其停止。</translation>
    </message>
    <message>
        <source>The model is not shown %1, as it takes pictures of up to 3.5 MB and 8,000 pixels on a side. Code can still read the file, and show a smaller copy.</source>
        <translation>未向模型展示 %1，因为模型只接受不超过 3.5 MB 且边长不超过 8,000 像素的图片。代码仍可读取该文件，并显示较小的副本。</translation>
    </message>
    <message>
        <source>A cell may have %L1 characters. Put long data in a file.</source>
        <translation>每个单元格最多 %L1 个字符。较长的数据请放入文件。</translation>
    </message>
    <message>
        <source>The sandbox was restarted, so all variables are gone. Files remain.</source>
        <translation>沙箱已重启，所有变量已丢失。文件仍保留。</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>retort::ChatStore</name>
    <message>
        <source>There is no chat %1. “retort chats list” shows those that are stored.</source>
        <translation>没有对话 %1。可用“retort chats list”查看已存储的对话。</translation>
    </message>
    <message>
        <source>A part of this chat is damaged and cannot be shown.</source>
        <translation>此对话的部分内容已损坏，无法显示。</translation>
    </message>
</context>
<context>
    <name>retort::ChosenFolder</name>
    <message>
        <source>The folder %1 has been replaced by another.</source>
        <translation>文件夹 %1 已被另一个文件夹替换。</translation>
    </message>
    <message>
        <source>The folder %1 has been renamed, moved or removed.</source>
        <translation>文件夹 %1 已被重命名、移动或删除。</translation>
    </message>
    <message>
        <source>No code runs until you choose the folder for this chat.</source>
        <translation>为此对话选择文件夹之前，不会运行任何代码。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::CloudSandboxes</name>
    <message>
        <source>Cloud sandboxes</source>
        <translation>云沙箱</translation>
    </message>
    <message>
        <source>None listed</source>
        <translation>未列出任何沙箱</translation>
    </message>
    <message>
        <source>Its programs end, and files that are only there are lost.</source>
        <translation>其中的程序将结束，仅存于其中的文件将丢失。</translation>
    </message>
    <message>
        <source>List sandboxes</source>
        <translation>列出沙箱</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>用于此对话</translation>
    </message>
    <message>
        <source>Shut down…</source>
        <translation>关闭…</translation>
    </message>
    <message>
        <source>Shut down the sandbox %1?</source>
        <translation>要关闭沙箱 %1 吗？</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>关闭沙箱</translation>
    </message>
    <message>
        <source>With E2B as its sandbox, the open chat uses %1 from its next run.</source>
        <translation>当前对话以 E2B 为沙箱时，将从下次运行起使用 %1。</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>有效期至 %1</translation>
    </message>
    <message>
        <source>this chat</source>
        <translation>此对话</translation>
    </message>
    <message>
        <source>may have internet</source>
        <translation>可能可以联网</translation>
    </message>
</context>
<context>
    <name>retort::CodeCheck</name>
    <message>
        <source>Not run: code longer than %1 KiB cannot be checked. Put its data in a file.</source>
        <translation>未运行：无法检查超过 %1 KiB 的代码。请将其中的数据放入文件。</translation>
    </message>
    <message>
        <source>Not run: checking it against the allow-list took too long.</source>
        <translation>未运行：允许列表检查耗时过长。</translation>
    </message>
    <message>
        <source>Not run: the sandbox ended before the code was checked.</source>
        <translation>未运行：沙箱在检查代码前已结束。</translation>
    </message>
    <message>
        <source>Importing %1 is not allowed.</source>
        <translation>不允许导入 %1。</translation>
    </message>
    <message>
        <source>The built-in %1 is not allowed.</source>
        <translation>不允许使用内置对象 %1。</translation>
    </message>
    <message>
        <source>The attribute %1 is not allowed.</source>
        <translation>不允许使用属性 %1。</translation>
    </message>
    <message>
        <source>The syntax “%1” is not allowed.</source>
        <translation>不允许使用语法“%1”。</translation>
    </message>
    <message>
        <source>The notebook command “%1” is not allowed.</source>
        <translation>不允许使用笔记本命令“%1”。</translation>
    </message>
    <message>
        <source>Only parts of %1 are allowed, so it cannot be used as a value.</source>
        <translation>%1 只有部分内容被允许，因此不能用作值。</translation>
    </message>
    <message>
        <source>This is not valid Python: %1.</source>
        <translation>不是有效的 Python 代码：%1。</translation>
    </message>
    <message>
        <source>Using %1 is not allowed.</source>
        <translation>不允许使用 %1。</translation>
    </message>
    <message>
        <source>Not run: the code could not be checked against the allow-list. Make it shorter or less deeply nested.</source>
        <translation>未运行：无法按允许列表检查代码。请缩短代码或减少嵌套。</translation>
    </message>
    <message>
        <source>Blocked by the allow-list. None of the code ran.</source>
        <translation>已被允许列表阻止。未运行任何代码。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Findings left out: %1.</source>
        <translation>略去的问题数：%1。</translation>
    </message>
</context>
<context>
    <name>retort::CodeEditor</name>
    <message>
        <source>Not pasted: a cell may have %L1 characters. Put long data in a file.</source>
        <translation>未粘贴：每个单元格最多可有 %L1 个字符。请将较长的数据放入文件。</translation>
    </message>
</context>
<context>
    <name>retort::CodePopups</name>
    <message>
        <source>Completions</source>
        <translation>补全建议</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>retort::CodeReuse</name>
    <message>
        <source>The query runs again, and its result becomes a data frame in Python. Its name:</source>
        <translation>查询将再次运行，其结果会成为 Python 中的数据框。名称：</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
</context>
<context>
    <name>retort::CodeRunner</name>
    <message>
        <source>Only Python can be checked against the allow-list, so only Python runs while it is on.</source>
        <translation>允许列表只能检查 Python，因此启用期间只能运行 Python。</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>未运行。%1</translation>
    </message>
    <message>
        <source>Not run: the sandbox had just ended.</source>
        <translation>未运行：沙箱刚刚结束。</translation>
    </message>
    <message>
        <source>Not run: the disk has no room for a version of %1, so a change could not be undone. The user must free some space, or allow such changes.</source>
        <translation>未运行：磁盘没有空间保存 %1 的版本，更改将无法撤销。用户需要释放一些空间，或允许此类更改。</translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation>未运行：开始前已停止。</translation>
    </message>
</context>
<context>
    <name>retort::ColumnSummary</name>
    <message>
        <source>no summary</source>
        <translation>无摘要</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均值 %1</translation>
    </message>
    <message>
        <source>sum %1</source>
        <translation>总和 %1</translation>
    </message>
    <message>
        <source>about %L1 distinct</source>
        <translation>约 %L1 个不同值</translation>
    </message>
    <message>
        <source>%L1 distinct</source>
        <translation>%L1 个不同值</translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation>%L1 个缺失值</translation>
    </message>
</context>
<context>
    <name>retort::CommandLine</name>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1”既不是命令也不是文件。</translation>
    </message>
    <message>
        <source>--%1 does not go with this command. It is for: %2.</source>
        <translation>--%1 不适用于此命令。它适用于：%2。</translation>
    </message>
    <message>
        <source>--validate does not go with --no-validate.</source>
        <translation>--validate 不能与 --no-validate 同时使用。</translation>
    </message>
    <message>
        <source>--read-only takes a folder, and %1 is none.</source>
        <translation>--read-only 需要文件夹，而 %1 不是文件夹。</translation>
    </message>
    <message>
        <source>--allow-file takes a file, and %1 is none.</source>
        <translation>--allow-file 需要文件，而 %1 不是文件。</translation>
    </message>
    <message>
        <source>--effort is for model servers. The built-in model has no levels of effort.</source>
        <translation>--effort 用于模型服务器。内置模型没有推理强度级别。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 需要 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>See retort --help.</source>
        <translation>请参阅 retort --help。</translation>
    </message>
    <message>
        <source>There are no profiles yet. Save one in the window&apos;s settings.</source>
        <translation>还没有配置方案。请在窗口的设置中保存一个。</translation>
    </message>
    <message>
        <source>There is no profile “%1”. The profiles are: %2.</source>
        <translation>没有配置方案“%1”。现有配置方案：%2。</translation>
    </message>
    <message>
        <source>--connect names “%1” twice.</source>
        <translation>--connect 两次指定了“%1”。</translation>
    </message>
    <message>
        <source>--allow-write takes the name of a database that --connect gives.</source>
        <translation>--allow-write 需要由 --connect 指定的数据库的名称。</translation>
    </message>
    <message>
        <source>The zip will hold these files of the chat:</source>
        <translation>zip 将包含对话中的以下文件：</translation>
    </message>
    <message>
        <source>The report&apos;s title (default: the chat&apos;s)</source>
        <translation>报告的标题（默认：对话的标题）</translation>
    </message>
    <message>
        <source>End the report with its sources and its code</source>
        <translation>在报告末尾附上来源和代码</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or give --overwrite.</source>
        <translation>%1 已存在。请换一个名称，或指定 --overwrite。</translation>
    </message>
    <message>
        <source>--title and --appendix are for a report: docx, pdf or html-report.</source>
        <translation>--title 和 --appendix 用于报告：docx、pdf 或 html-report。</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>Replace that file if it exists</source>
        <translation>如果该文件已存在，则将其替换</translation>
    </message>
    <message>
        <source>The chat as ipynb, md, html, py or zip, or its report as docx, pdf or html-report (default: the ending of --out)</source>
        <translation>对话可用 ipynb、md、html、py 或 zip，其报告可用 docx、pdf 或 html-report（默认：--out 的扩展名）</translation>
    </message>
    <message>
        <source>Write a chat, or its report, to a file</source>
        <translation>将对话或其报告写入文件</translation>
    </message>
    <message>
        <source>A zip&apos;s script is first run in a sandbox, to which the other options apply.</source>
        <translation>zip 中的脚本会先在沙箱中运行，其他选项作用于该沙箱。</translation>
    </message>
    <message>
        <source>List the stored chats</source>
        <translation>列出已存储的对话</translation>
    </message>
    <message>
        <source>Rescue what can be read of a damaged history</source>
        <translation>从损坏的历史记录中抢救可读内容</translation>
    </message>
    <message>
        <source>Report what works here, and how to mend the rest</source>
        <translation>报告此处哪些功能可用，以及如何修复其余问题</translation>
    </message>
    <message>
        <source>It runs a test cell in each kind of sandbox, or only in --sandbox.</source>
        <translation>它会在每种沙箱中（或仅在 --sandbox 中）运行一个测试单元格。</translation>
    </message>
    <message>
        <source>Run each file as a cell, with no model</source>
        <translation>将每个文件作为单元格运行，不使用模型</translation>
    </message>
    <message>
        <source>A file&apos;s ending tells its language: %1.</source>
        <translation>文件的扩展名决定其语言：%1。</translation>
    </message>
    <message>
        <source>Of a notebook, each code cell is run in turn.</source>
        <translation>对于笔记本，将依次运行每个代码单元格。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有命令“%1”。</translation>
    </message>
    <message>
        <source>List the commands, or show the options of one</source>
        <translation>列出命令，或显示某个命令的选项</translation>
    </message>
    <message>
        <source>Print the man page (man), or the completions for bash, zsh or fish</source>
        <translation>输出手册页（man），或 bash、zsh、fish 的补全脚本</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>The window takes the options of “retort run” too, except --yes and --json.</source>
        <translation>窗口也接受“retort run”的选项，--yes 和 --json 除外。</translation>
    </message>
    <message>
        <source>Describe a data file as the model will be told of it</source>
        <translation>按提供给模型的方式描述数据文件</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, a database&apos;s table or an archive&apos;s file</source>
        <translation>工作簿中的工作表、数据库中的表或压缩包中的文件</translation>
    </message>
    <message>
        <source>From 1, where a sheet holds several</source>
        <translation>从 1 开始，用于含多个表格的工作表</translation>
    </message>
    <message>
        <source>Whether to read what looks like several tables as several</source>
        <translation>看似多个表格的内容是否按多个读取</translation>
    </message>
    <message>
        <source>From 1; 0 for none</source>
        <translation>从 1 开始；0 表示无</translation>
    </message>
    <message>
        <source>Keep totals, notes, units or headers as rows; repeatable</source>
        <translation>将 totals、notes、units 或 headers 保留为行；可重复</translation>
    </message>
    <message>
        <source>Leave out such rows also without proof; repeatable</source>
        <translation>即使没有依据也略去此类行；可重复</translation>
    </message>
    <message>
        <source>text, integer, number, boolean, date or datetime; repeatable</source>
        <translation>text、integer、number、boolean、date 或 datetime；可重复</translation>
    </message>
    <message>
        <source>For dates that could be either</source>
        <translation>用于有歧义的日期</translation>
    </message>
    <message>
        <source>For years of two digits</source>
        <translation>用于两位数的年份</translation>
    </message>
    <message>
        <source>For times with different offsets</source>
        <translation>用于偏移不同的时间</translation>
    </message>
    <message>
        <source>Whether a spreadsheet swapped day and month</source>
        <translation>电子表格程序是否对调了日和月</translation>
    </message>
    <message>
        <source>A point or a comma</source>
        <translation>点号或逗号</translation>
    </message>
    <message>
        <source>Such as cp1252</source>
        <translation>例如 cp1252</translation>
    </message>
    <message>
        <source>--decimal takes a point or a comma.</source>
        <translation>--decimal 需要点或逗号。</translation>
    </message>
    <message>
        <source>--table takes a number from 1. For a table with a name, give --sheet.</source>
        <translation>--table 需要从 1 开始的数字。对于有名称的表，请指定 --sheet。</translation>
    </message>
    <message>
        <source>--header-row takes a row number from 1 to %1, or 0 for none.</source>
        <translation>--header-row 需要 1 到 %1 之间的行号，0 表示无表头。</translation>
    </message>
    <message>
        <source>Give either --keep %1 or --drop %1.</source>
        <translation>--keep %1 和 --drop %1 只能指定一个。</translation>
    </message>
    <message>
        <source>--type takes COLUMN=TYPE, with one of these types: %1.</source>
        <translation>--type 需要 COLUMN=TYPE，类型为以下之一：%1。</translation>
    </message>
    <message>
        <source>Run on this file in place of an input, as a new chat; repeatable</source>
        <translation>用此文件代替某个输入，作为新对话运行；可重复</translation>
    </message>
    <message>
        <source>Run as a new chat that asks its databases afresh, as --attach does too</source>
        <translation>作为新对话运行并重新查询其数据库，--attach 也会如此</translation>
    </message>
    <message>
        <source>Run on new data even if its columns do not fit</source>
        <translation>即使列不匹配也用新数据运行</translation>
    </message>
    <message>
        <source>On new data, have the model write the answers anew</source>
        <translation>使用新数据时，让模型重新撰写回答</translation>
    </message>
    <message>
        <source>As --answer, and then write the report: .docx, .pdf or .html</source>
        <translation>同 --answer，随后生成报告：.docx、.pdf 或 .html</translation>
    </message>
    <message>
        <source>Write that report with no model, and so with no answers</source>
        <translation>生成该报告时不使用模型，因此不含回答</translation>
    </message>
    <message>
        <source>Run the chat&apos;s code again, and compare; with --attach, on new data</source>
        <translation>再次运行对话的代码并比较；加上 --attach 则使用新数据</translation>
    </message>
    <message>
        <source>Run the agent in the terminal</source>
        <translation>在终端中运行智能体</translation>
    </message>
    <message>
        <source>Run a team file</source>
        <translation>运行团队文件</translation>
    </message>
    <message>
        <source>It asks before each run. With no terminal and no --yes, nothing runs.</source>
        <translation>每次运行前都会询问。没有终端且未指定 --yes 时，不会运行任何代码。</translation>
    </message>
    <message>
        <source>Default: PORT, else 8088</source>
        <translation>默认：PORT，否则为 8088</translation>
    </message>
    <message>
        <source>Default: 127.0.0.1</source>
        <translation>默认：127.0.0.1</translation>
    </message>
    <message>
        <source>Ask for no token, where the platform authenticates</source>
        <translation>不要求令牌，用于由平台负责身份验证的场合</translation>
    </message>
    <message>
        <source>At a time (default: 24)</source>
        <translation>同时存在的数量（默认：24）</translation>
    </message>
    <message>
        <source>Until an unused sandbox ends (default: 600)</source>
        <translation>闲置沙箱结束前的时长（默认：600）</translation>
    </message>
    <message>
        <source>Serve the agent over the Responses API</source>
        <translation>通过 Responses API 提供智能体服务</translation>
    </message>
    <message>
        <source>It runs code only with --yes, and then without review.</source>
        <translation>仅在指定 --yes 时运行代码，且不经审查。</translation>
    </message>
    <message>
        <source>Download the local model without asking</source>
        <translation>不经询问即下载本地模型</translation>
    </message>
    <message>
        <source>Leave out the renderer of interactive charts</source>
        <translation>不安装交互式图表的渲染器</translation>
    </message>
    <message>
        <source>Leave out the writer of PDF reports</source>
        <translation>不安装 PDF 报告的生成器</translation>
    </message>
    <message>
        <source>Leave out the viewer of Word, PowerPoint and Excel files</source>
        <translation>不安装 Word、PowerPoint 和 Excel 文件的查看器</translation>
    </message>
    <message>
        <source>Leave out the drivers for database servers</source>
        <translation>不安装数据库服务器的驱动程序</translation>
    </message>
    <message>
        <source>Install only Python and those drivers</source>
        <translation>只安装 Python 和这些驱动程序</translation>
    </message>
    <message>
        <source>The local model to get: a GGUF file or a hub name</source>
        <translation>要获取的本地模型：GGUF 文件或 Hub 上的名称</translation>
    </message>
    <message>
        <source>Install Python, the PDF writer, the chart renderer and the local model</source>
        <translation>安装 Python、PDF 生成器、图表渲染器和本地模型</translation>
    </message>
    <message>
        <source>The chat</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Copy a file into the workspace; repeatable</source>
        <translation>将文件复制到工作区；可重复</translation>
    </message>
    <message>
        <source>The workspace (default: one for each chat)</source>
        <translation>工作区（默认：每个对话一个）</translation>
    </message>
    <message>
        <source>Continue a stored chat</source>
        <translation>继续已存储的对话</translation>
    </message>
    <message>
        <source>With --chat: let the cells behind unsaved variables run again, even if they could have effects</source>
        <translation>与 --chat 连用：再次运行生成未保存变量的单元格，即使可能有副作用</translation>
    </message>
    <message>
        <source>Attach to this cloud sandbox</source>
        <translation>连接到此云沙箱</translation>
    </message>
    <message>
        <source>Approve every run</source>
        <translation>批准每次运行</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Print one JSON event on each line</source>
        <translation>每行输出一个 JSON 事件</translation>
    </message>
    <message>
        <source>The sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>local, docker (or Podman), e2b, or host, which is unconfined</source>
        <translation>local、docker（或 Podman）、e2b 或不隔离的 host</translation>
    </message>
    <message>
        <source>The container&apos;s image, or E2B&apos;s template</source>
        <translation>容器的镜像或 E2B 的模板</translation>
    </message>
    <message>
        <source>Copy the workspace into a container instead of mounting it</source>
        <translation>将工作区复制到容器中，而不是挂载</translation>
    </message>
    <message>
        <source>The interpreter or virtual environment, for local and host</source>
        <translation>解释器或虚拟环境，用于 local 和 host</translation>
    </message>
    <message>
        <source>For each run (default: 120)</source>
        <translation>针对每次运行（默认：120）</translation>
    </message>
    <message>
        <source>For the sandbox (default: half of this computer&apos;s)</source>
        <translation>供沙箱使用（默认：本机内存的一半）</translation>
    </message>
    <message>
        <source>What code may do</source>
        <translation>代码的权限</translation>
    </message>
    <message>
        <source>Let code reach it; repeatable</source>
        <translation>允许代码访问该主机；可重复</translation>
    </message>
    <message>
        <source>Let code read this folder; repeatable</source>
        <translation>允许代码读取此文件夹；可重复</translation>
    </message>
    <message>
        <source>Let code read this credential file; repeatable</source>
        <translation>允许代码读取此凭据文件；可重复指定</translation>
    </message>
    <message>
        <source>Let code call the tools of these MCP servers</source>
        <translation>允许代码调用这些 MCP 服务器的工具</translation>
    </message>
    <message>
        <source>Let code query this database, or one from the settings; repeatable</source>
        <translation>允许代码查询此数据库或设置中的某个数据库；可重复</translation>
    </message>
    <message>
        <source>Ask about statements that write to it, instead of refusing them; repeatable</source>
        <translation>遇到写入该数据库的语句时询问，而不是拒绝；可重复</translation>
    </message>
    <message>
        <source>Let code change files for whose versions the disk has no room</source>
        <translation>允许代码更改因磁盘空间不足而无法保存版本的文件</translation>
    </message>
    <message>
        <source>Check Python against the allow-list first (the default for host)</source>
        <translation>先按允许列表检查 Python（host 的默认行为）</translation>
    </message>
    <message>
        <source>Do not check Python against the allow-list, even for host</source>
        <translation>不按允许列表检查 Python，即使是 host</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A model profile from the settings</source>
        <translation>设置中的模型配置方案</translation>
    </message>
    <message>
        <source>openai (any Chat Completions server), responses, anthropic, azure or local</source>
        <translation>openai（任何 Chat Completions 服务器）、responses、anthropic、azure 或 local</translation>
    </message>
    <message>
        <source>The model server</source>
        <translation>模型服务器</translation>
    </message>
    <message>
        <source>The model; for local, a GGUF file or a hub name</source>
        <translation>模型；对于 local，为 GGUF 文件或 Hub 上的名称</translation>
    </message>
    <message>
        <source>Of reasoning: default, none, minimal, low, medium, high, xhigh or max</source>
        <translation>推理强度：default、none、minimal、low、medium、high、xhigh 或 max</translation>
    </message>
    <message>
        <source>For an Anthropic key that reaches several workspaces</source>
        <translation>用于可访问多个工作区的 Anthropic 密钥</translation>
    </message>
    <message>
        <source>How the model proposes code</source>
        <translation>模型提议代码的方式</translation>
    </message>
    <message>
        <source>Model requests for each message (default: 25)</source>
        <translation>每条消息的模型请求数（默认：25）</translation>
    </message>
    <message>
        <source>The context window to fit into</source>
        <translation>不得超出的上下文窗口</translation>
    </message>
    <message>
        <source>Send only the last N messages instead of a summary</source>
        <translation>只发送最后 N 条消息，而不是摘要</translation>
    </message>
    <message>
        <source>Stop when the chat has used so many</source>
        <translation>对话用量达到此数时停止</translation>
    </message>
    <message>
        <source>Tell the model only names and types of data, and output only if you agree</source>
        <translation>只告知模型数据的名称和类型，输出须经你同意才发送</translation>
    </message>
    <message>
        <source>A team, such as coder-reviewer or planner-coder-reviewer</source>
        <translation>团队，例如 coder-reviewer 或 planner-coder-reviewer</translation>
    </message>
    <message>
        <source>Read the team file as AutoGen&apos;s, whatever it says</source>
        <translation>无论团队文件如何声明，都按 AutoGen 格式读取</translation>
    </message>
    <message>
        <source>Every command</source>
        <translation>所有命令</translation>
    </message>
    <message>
        <source>Read keys and other variables for models, E2B and serve from it</source>
        <translation>从中读取用于模型、E2B 和 serve 的密钥及其他变量</translation>
    </message>
    <message>
        <source>Show the command&apos;s options</source>
        <translation>显示命令的选项</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>输出版本</translation>
    </message>
    <message>
        <source>Allow the hosts that the chat reached before</source>
        <translation>允许对话先前访问过的主机</translation>
    </message>
    <message>
        <source>Take back the undo</source>
        <translation>取消撤销</translation>
    </message>
    <message>
        <source>Undo what can be undone, if not all can</source>
        <translation>无法全部撤销时，撤销能撤销的部分</translation>
    </message>
    <message>
        <source>Also undo changes that may have been yours, made while the code ran</source>
        <translation>同时撤销代码运行期间可能由你做出的更改</translation>
    </message>
    <message>
        <source>Take back the chat&apos;s last run that changed files or variables</source>
        <translation>撤销对话中最近一次更改了文件或变量的运行</translation>
    </message>
    <message>
        <source>Open the window, with the files attached to a new chat</source>
        <translation>打开窗口，并将文件附加到新对话</translation>
    </message>
    <message>
        <source>Chat %1 is deleted.</source>
        <translation>对话 %1 已删除。</translation>
    </message>
    <message>
        <source>Delete a chat and its files</source>
        <translation>删除对话及其文件</translation>
    </message>
    <message>
        <source>A folder of yours that it worked in stays as it is.</source>
        <translation>如果它使用的是你自己的文件夹，该文件夹保持不变。</translation>
    </message>
    <message>
        <source>Also print the long parts that a request repeats</source>
        <translation>同时输出请求中重复的较长部分</translation>
    </message>
    <message>
        <source>Show what the chat has sent to models, hosts, tools and databases</source>
        <translation>显示对话已发送给模型、主机、工具和数据库的内容</translation>
    </message>
    <message>
        <source>Give the model the file with this hash; repeatable</source>
        <translation>将具有此哈希值的文件提供给模型；可重复</translation>
    </message>
    <message>
        <source>Do not give the model that file; repeatable</source>
        <translation>不将该文件提供给模型；可重复</translation>
    </message>
    <message>
        <source>Review a project&apos;s AGENTS.md and skills</source>
        <translation>审查项目的 AGENTS.md 和技能</translation>
    </message>
    <message>
        <source>It shows each file that is new or has changed, and asks whether the model may be given it. --yes of other commands approves none.</source>
        <translation>显示每个新增或已更改的文件，并询问是否可将其提供给模型。其他命令的 --yes 不会批准任何文件。</translation>
    </message>
</context>
<context>
    <name>retort::CommandPalette</name>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Type a command, or words from a chat</source>
        <translation>输入命令或对话中的文字</translation>
    </message>
    <message>
        <source>Command or chat</source>
        <translation>命令或对话</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Go to chat</source>
        <translation>转到对话</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>retort::Composer</name>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止（Esc）</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>附加文件</translation>
    </message>
    <message>
        <source>Attach a folder</source>
        <translation>附加文件夹</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Enter queues your next message. Esc stops.</source>
        <translation>按 Enter 将下一条消息加入队列。按 Esc 停止。</translation>
    </message>
    <message>
        <source>Ask about your data, drop files here, or name one with @</source>
        <translation>就你的数据提问、将文件拖到此处，或用 @ 指定文件</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附加</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Attach a folder with the files in it</source>
        <translation>附加文件夹及其中的文件</translation>
    </message>
    <message>
        <source>Change this chat&apos;s model</source>
        <translation>更换此对话的模型</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionCheck</name>
    <message>
        <source>Opened as %1. Retort never writes to the file.</source>
        <translation>已作为 %1 打开。Retort 绝不会写入该文件。</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>已连接到 %1。</translation>
    </message>
    <message>
        <source>The connection is not encrypted.</source>
        <translation>连接未加密。</translation>
    </message>
    <message>
        <source>The connection is encrypted, but the certificate was not checked.</source>
        <translation>连接已加密，但未验证证书。</translation>
    </message>
    <message>
        <source>The connection is encrypted.</source>
        <translation>连接已加密。</translation>
    </message>
    <message>
        <source>The server does not tell whether this user could change data.</source>
        <translation>服务器未说明此用户能否更改数据。</translation>
    </message>
    <message>
        <source>This user could change data. Retort only reads unless you allow writing, but a user who may only read is safer.</source>
        <translation>此用户能够更改数据。除非你允许写入，否则 Retort 只会读取，但使用只读用户更安全。</translation>
    </message>
    <message>
        <source>This user can only read.</source>
        <translation>此用户只能读取。</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionDialog</name>
    <message>
        <source>Add a database</source>
        <translation>添加数据库</translation>
    </message>
    <message>
        <source>Edit a database</source>
        <translation>编辑数据库</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stored. Leave this empty to keep it</source>
        <translation>已存储。留空则保持不变</translation>
    </message>
    <message>
        <source>Kept in this computer&apos;s keychain</source>
        <translation>保存在本机钥匙串中</translation>
    </message>
    <message>
        <source>Others on the network can read the password and the data.</source>
        <translation>网络中的其他人可以读取密码和数据。</translation>
    </message>
    <message>
        <source>Someone who poses as the server can get the password and the data.</source>
        <translation>冒充服务器的人可以获取密码和数据。</translation>
    </message>
</context>
<context>
    <name>retort::ConnectionForm</name>
    <message>
        <source>Verified TLS, unless the server is on this computer</source>
        <translation>经验证的 TLS（服务器在本机时除外）</translation>
    </message>
    <message>
        <source>Verified TLS, always</source>
        <translation>经验证的 TLS（始终）</translation>
    </message>
    <message>
        <source>TLS without checking the certificate</source>
        <translation>TLS，不验证证书</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Paste one to fill in the rest, such as postgresql://ann@db.example.com/shop</source>
        <translation>粘贴 URL 即可填好其余各项，例如 postgresql://ann@db.example.com/shop</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Only if this computer does not trust the server&apos;s yet</source>
        <translation>仅当本机尚不信任服务器的证书时才需要</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Encryption</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>CA certificate</source>
        <translation>CA 证书</translation>
    </message>
    <message>
        <source>Choose a certificate</source>
        <translation>选择证书</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose a database file</source>
        <translation>选择数据库文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choose a file for the connection</source>
        <translation>为连接选择文件</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>端口应为 1 至 65535 之间的数字。</translation>
    </message>
</context>
<context>
    <name>retort::Connector</name>
    <message>
        <source>It did not answer in time</source>
        <translation>未及时响应</translation>
    </message>
    <message>
        <source>The name leads to %1, which is not a public address. Use and allow that address instead.</source>
        <translation>该名称解析为 %1，这不是公网地址。请改为直接使用并允许该地址。</translation>
    </message>
    <message>
        <source>The name was not found. Check its spelling and the connection.</source>
        <translation>找不到该名称。请检查拼写和网络连接。</translation>
    </message>
    <message>
        <source>%1. Check the address and that the server is up.</source>
        <translation>%1。请检查地址以及服务器是否在运行。</translation>
    </message>
    <message>
        <source>%1. Check the system&apos;s proxy, %2.</source>
        <translation>%1。请检查系统代理 %2。</translation>
    </message>
</context>
<context>
    <name>retort::ConnectorQueue</name>
    <message>
        <source>The server did not confirm that, and may still be running it.</source>
        <translation>服务器未予确认，可能仍在执行该语句。</translation>
    </message>
    <message>
        <source>It may have changed data all the same: check before you run it again.</source>
        <translation>它仍可能已更改数据：再次运行前请先检查。</translation>
    </message>
</context>
<context>
    <name>retort::ConnectorSandbox</name>
    <message>
        <source>Database connections do not work on Windows, which has no built-in sandbox to keep their passwords from code. Attach a SQLite or DuckDB file, or a table that you exported as CSV or Parquet, and query it with SQL. To reach a server, use Retort on Linux or macOS.</source>
        <translation>数据库连接在 Windows 上不可用，因为它没有可防止代码读取密码的内置沙箱。请附加 SQLite 或 DuckDB 文件，或导出为 CSV 或 Parquet 的表，再用 SQL 查询。如需连接服务器，请在 Linux 或 macOS 上使用 Retort。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>Its path has a link, which Retort does not follow. Name the file itself.</source>
        <translation>其路径中含有链接，而 Retort 不会跟随链接。请指定文件本身。</translation>
    </message>
</context>
<context>
    <name>retort::ConsoleTab</name>
    <message>
        <source>This is from a part of the run that is not shown above: %1</source>
        <translation>此内容来自该次运行中上方未显示的部分：%1</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>No output.</source>
        <translation>无输出。</translation>
    </message>
    <message>
        <source>What code prints appears here.</source>
        <translation>代码的输出会显示在此处。</translation>
    </message>
    <message>
        <source>The middle of this output is left out.</source>
        <translation>已略去此输出的中间部分。</translation>
    </message>
    <message>
        <source>Save the log…</source>
        <translation>保存日志…</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>retort::ConsoleView</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>retort::Container</name>
    <message>
        <source>It printed something unexpected: %1</source>
        <translation>它输出了意外内容：%1</translation>
    </message>
</context>
<context>
    <name>retort::ContainerSandbox</name>
    <message>
        <source>&quot;%1&quot; is not the name of an image. Give one such as python:3.13, or none for the default.</source>
        <translation>“%1”不是镜像名称。请输入 python:3.13 之类的名称，或留空以使用默认镜像。</translation>
    </message>
    <message>
        <source>%1 does not work. Run &quot;%2 info&quot; in a terminal to see why.
%3</source>
        <translation>%1 无法工作。请在终端中运行“%2 info”查看原因。
%3</translation>
    </message>
    <message>
        <source>Downloading the image %1</source>
        <translation>正在下载镜像 %1</translation>
    </message>
    <message>
        <source>The image could not be built, because the temporary folder cannot be written to. Free some space.</source>
        <translation>无法写入临时文件夹，因此无法构建镜像。请释放一些空间。</translation>
    </message>
    <message>
        <source>Building the sandbox&apos;s image, which is needed only once</source>
        <translation>正在构建沙箱镜像（仅需一次）</translation>
    </message>
    <message>
        <source>The image %1 could not be built. Check that %2 can reach the internet and has free space, or name an image that has Python.
%3
%4</source>
        <translation>无法构建镜像 %1。请检查 %2 能否联网且有可用空间，或指定含有 Python 的镜像。
%3
%4</translation>
    </message>
    <message>
        <source>The image %1 could not be downloaded. Check its name, the network, and whether it needs a login.
%2</source>
        <translation>无法下载镜像 %1。请检查其名称、网络，以及是否需要登录。
%2</translation>
    </message>
    <message>
        <source>The container was killed: it ran out of its %1 MiB of memory, or was stopped from outside.</source>
        <translation>容器已被终止：其 %1 MiB 内存已耗尽，或被外部停止。</translation>
    </message>
    <message>
        <source>The container ended unexpectedly. Check that %1 is still running. %2</source>
        <translation>容器意外结束。请检查 %1 是否仍在运行。%2</translation>
    </message>
    <message>
        <source>%1 could not start a container of %2. Try it in a terminal, or choose another image.
%3</source>
        <translation>%1 无法启动 %2 的容器。请在终端中尝试，或选择其他镜像。
%3</translation>
    </message>
    <message>
        <source>Python did not start in the image %1. Choose an image with Python 3.11 or later on its PATH, which any user may run.
%2</source>
        <translation>Python 未能在镜像 %1 中启动。请选择 PATH 中含有 Python 3.11 或更高版本、且任何用户都可运行它的镜像。
%2</translation>
    </message>
    <message>
        <source>Docker or Podman</source>
        <translation>Docker 或 Podman</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Retort&apos;s own, built on first use</source>
        <translation>Retort 专用，首次使用时构建</translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2.</source>
        <translation>此镜像无法运行 %1。请选择含有 %2 的镜像。</translation>
    </message>
</context>
<context>
    <name>retort::CorrectionBar</name>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation>点：1.5</translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Western (Mac)</source>
        <translation>西欧（Mac）</translation>
    </message>
    <message>
        <source>Western (DOS)</source>
        <translation>西欧（DOS）</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>表格编号</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>所有工作表</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>所有表格</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>0 for a table with no header</source>
        <translation>0 表示表格没有表头</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
</context>
<context>
    <name>retort::CrashJournal</name>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation>Retort 在此次运行期间关闭，代码未再次运行。</translation>
    </message>
    <message>
        <source>Retort closed before this turn was finished.</source>
        <translation>Retort 在本轮结束前关闭。</translation>
    </message>
</context>
<context>
    <name>retort::CredentialList</name>
    <message>
        <source>Credential files that code may read</source>
        <translation>代码可以读取的凭据文件</translation>
    </message>
    <message>
        <source>Code sees only the ticked files. Their values are still masked in its output.</source>
        <translation>代码只能看到已勾选的文件。其中的值在输出中仍会被遮盖。</translation>
    </message>
</context>
<context>
    <name>retort::Credentials</name>
    <message>
        <source>These credential files are hidden from code until they are allowed: %1.</source>
        <translation>这些凭据文件在获得允许前对代码隐藏：%1。</translation>
    </message>
    <message>
        <source>Unconfined code cannot be kept from these credential files: %1. Their values are masked in its output.</source>
        <translation>无法阻止未隔离的代码访问这些凭据文件：%1。其中的值在输出中会被遮盖。</translation>
    </message>
    <message>
        <source>%1 is too large to search whole, so code may see credential files deep inside it.</source>
        <translation>%1 太大，无法完整搜索，因此代码可能看到其深层目录中的凭据文件。</translation>
    </message>
</context>
<context>
    <name>retort::DataGrid</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>This version of the file was not kept.</source>
        <translation>文件的此版本未保留。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>表格编号</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>表格 %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Only the first rows</source>
        <translation>仅前几行</translation>
    </message>
    <message>
        <source>First rows; reading the rest… %L1%</source>
        <translation>已显示前几行，正在读取其余行… %L1%</translation>
    </message>
    <message>
        <source>Sorting and filtering…</source>
        <translation>正在排序和筛选…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 rows</source>
        <translation>%L1 行，共 %L2 行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of totals or notes left out</source>
        <translation>
            <numerusform>已略去 %Ln 行总计或备注</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) not calculated</source>
        <translation>
            <numerusform>%Ln 个公式未计算</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy with column names</source>
        <translation>复制（含列名）</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>Sort ascending</source>
        <translation>升序排序</translation>
    </message>
    <message>
        <source>Sort descending</source>
        <translation>降序排序</translation>
    </message>
    <message>
        <source>Original order</source>
        <translation>原始顺序</translation>
    </message>
    <message>
        <source>Filter this column…</source>
        <translation>筛选此列…</translation>
    </message>
    <message>
        <source>Only rows with this value</source>
        <translation>仅显示含此值的行</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>已复制 %Ln 个单元格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::DataReader</name>
    <message>
        <source>%1 needs more memory than the sandbox has. Raise the memory limit.</source>
        <translation>%1 所需的内存超出沙箱的内存。请提高内存上限。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 不含表格。</translation>
    </message>
    <message>
        <source>%1 is not in a format that Retort reads, such as CSV, a workbook, JSON, Parquet, a database or a statistics file.</source>
        <translation>%1 不是 Retort 可读取的格式，例如 CSV、工作簿、JSON、Parquet、数据库或统计文件。</translation>
    </message>
    <message>
        <source>%1 is encrypted. Save a copy without a password.</source>
        <translation>%1 已加密。请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>%1 unpacks to far more than a real data file would, so it was not read.</source>
        <translation>%1 解压后远大于正常的数据文件，因此未读取。</translation>
    </message>
    <message>
        <source>%1 holds archives within archives. Unpack it first.</source>
        <translation>%1 含有嵌套的压缩包。请先解压。</translation>
    </message>
    <message>
        <source>The disk has no room to unpack %1.</source>
        <translation>磁盘空间不足，无法解压 %1。</translation>
    </message>
    <message>
        <source>%1 is not a Word, PowerPoint, Excel or PDF file, whatever its name says.</source>
        <translation>无论名称如何，%1 都不是 Word、PowerPoint、Excel 或 PDF 文件。</translation>
    </message>
    <message>
        <source>The document viewer cannot draw %1 on this kind of processor.</source>
        <translation>文档查看器无法在此类处理器上绘制 %1。</translation>
    </message>
    <message>
        <source>%1 is not a workbook, so it has no sheets.</source>
        <translation>%1 不是工作簿，因此没有工作表。</translation>
    </message>
    <message>
        <source>%1 states its own columns and types, which cannot be corrected.</source>
        <translation>%1 自带列和类型定义，无法更正。</translation>
    </message>
    <message>
        <source>%1 is too large to read as one JSON document. Save it as JSON Lines.</source>
        <translation>%1 过大，无法作为单个 JSON 文档读取。请将其保存为 JSON Lines。</translation>
    </message>
    <message>
        <source>Reading %1 needs the Python package %2. Run &quot;retort setup&quot;.</source>
        <translation>读取 %1 需要 Python 软件包 %2。请运行“retort setup”。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete. Save or download it again. (%2)</source>
        <translation>%1 已损坏或不完整。请重新保存或下载。（%2）</translation>
    </message>
    <message>
        <source>%1 is too large: it holds more than %2 MiB.</source>
        <translation>%1 过大：其内容超过 %2 MiB。</translation>
    </message>
    <message>
        <source>%1 has a quotation mark in row %2 that is never closed. Mend that row.</source>
        <translation>%1 的第 %2 行有未闭合的引号。请修正该行。</translation>
    </message>
    <message>
        <source>Line %2 of %1 is not a JSON record. Mend or remove it.</source>
        <translation>%1 的第 %2 行不是 JSON 记录。请修正或移除该行。</translation>
    </message>
    <message>
        <source>%1 has no such sheet or table. It has: %2</source>
        <translation>%1 没有该工作表或表。现有：%2</translation>
    </message>
    <message>
        <source>The sheet &quot;%2&quot; of %1 is empty.</source>
        <translation>%1 的工作表“%2”为空。</translation>
    </message>
    <message>
        <source>There is no such table. %1 has %2.</source>
        <translation>没有该表格。%1 有 %2 个。</translation>
    </message>
    <message>
        <source>%1 is in the format %2, which Retort does not read.</source>
        <translation>%1 的格式为 %2，Retort 无法读取。</translation>
    </message>
    <message>
        <source>Row %2 of %1 does not line up with the columns above it.</source>
        <translation>%1 的第 %2 行与上方的列不对齐。</translation>
    </message>
    <message>
        <source>%1 cannot be read as &quot;%2&quot;, which is not an encoding.</source>
        <translation>无法按“%2”读取 %1，这不是有效的编码。</translation>
    </message>
    <message>
        <source>%1 is not all in the encoding %2. Choose another, or save it as UTF-8.</source>
        <translation>%1 并非全部采用 %2 编码。请选择其他编码，或将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;.</source>
        <translation>%1 没有“%2”列。</translation>
    </message>
    <message>
        <source>Row %2 of %1 is empty or too far down to be the header.</source>
        <translation>%1 的第 %2 行为空或过于靠后，不能作为表头。</translation>
    </message>
    <message>
        <source>%1 could not be written. %2</source>
        <translation>无法写入 %1。%2</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns.</source>
        <translation>%1 超过 %2 列。</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot be shown: Retort reads files only on this computer, and this chat&apos;s sandbox is in the cloud. Code can still use the file.</source>
        <translation>无法显示 %1：Retort 只在本机读取文件，而此对话的沙箱在云端。代码仍可使用该文件。</translation>
    </message>
    <message>
        <source>%1 could not be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
</context>
<context>
    <name>retort::DataTab</name>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
<context>
    <name>retort::DataView</name>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Show sample rows</source>
        <translation>显示示例行</translation>
    </message>
    <message>
        <source>Query in Scratch</source>
        <translation>在草稿区中查询</translation>
    </message>
    <message>
        <source>Search tables and columns</source>
        <translation>搜索表和列</translation>
    </message>
    <message>
        <source>Back to the tables</source>
        <translation>返回表列表</translation>
    </message>
    <message>
        <source>Give this chat a database to browse its tables here.</source>
        <translation>为此对话指定数据库后，即可在此浏览其中的表。</translation>
    </message>
    <message>
        <source>Choose a database</source>
        <translation>选择数据库</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>此表中没有行。</translation>
    </message>
    <message numerus="yes">
        <source>A sample of %n row(s)</source>
        <translation>
            <numerusform>%n 行示例</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseButton</name>
    <message>
        <source>%1 (%2): may write, and asks each time</source>
        <translation>%1（%2）：可写入，每次都会询问</translation>
    </message>
    <message>
        <source>%1 (%2): read-only</source>
        <translation>%1（%2）：只读</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>%1 · may write</source>
        <translation>%1 · 可写入</translation>
    </message>
    <message>
        <source>Let this chat query a database</source>
        <translation>允许此对话查询数据库</translation>
    </message>
    <message>
        <source>Browse the tables</source>
        <translation>浏览表</translation>
    </message>
    <message>
        <source>Add a database…</source>
        <translation>添加数据库…</translation>
    </message>
    <message>
        <source>Manage databases…</source>
        <translation>管理数据库…</translation>
    </message>
    <message>
        <source>Use %1 in this chat</source>
        <translation>将 %1 用于此对话</translation>
    </message>
    <message>
        <source>Allow writing to %1…</source>
        <translation>允许写入 %1…</translation>
    </message>
    <message>
        <source>Let this chat write to %1?</source>
        <translation>要允许此对话写入 %1 吗？</translation>
    </message>
    <message>
        <source>You will be shown each statement that writes, and asked before it is sent. Undo cannot take back what it changes.</source>
        <translation>每条写入语句都会向你显示，并在发送前询问你。它所做的更改无法撤销。</translation>
    </message>
    <message>
        <source>Allow writing</source>
        <translation>允许写入</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseConnection</name>
    <message>
        <source>A URL must not hold a password, since other programs can see it. Put it in %1, or set the connection up in the settings.</source>
        <translation>URL 不得含有密码，因为其他程序可以看到它。请将密码放入 %1，或在设置中配置该连接。</translation>
    </message>
    <message>
        <source>The URL of %1 is malformed. Write it as %2://USER@HOST:PORT/DATABASE.</source>
        <translation>%1 的 URL 格式错误。请写成 %2://USER@HOST:PORT/DATABASE。</translation>
    </message>
    <message>
        <source>The URL of %1 has an option that Retort does not know. There are tls=verified, tls=unverified, tls=off and ca=FILE.</source>
        <translation>%1 的 URL 含有 Retort 无法识别的选项。可用的有 tls=verified、tls=unverified、tls=off 和 ca=FILE。</translation>
    </message>
    <message>
        <source>A connection&apos;s name begins with a letter, and has up to 40 letters, digits, _ and -, such as “sales”.</source>
        <translation>连接名称须以字母开头，最多由 40 个字母、数字、_ 和 - 组成，例如“sales”。</translation>
    </message>
    <message>
        <source>The URL of %1 must begin with one of %2.</source>
        <translation>%1 的 URL 必须以下列之一开头：%2。</translation>
    </message>
    <message>
        <source>Write a connection as NAME=URL, such as sales=postgresql://ann@db.example.com/shop.</source>
        <translation>请将连接写成 NAME=URL，例如 sales=postgresql://ann@db.example.com/shop。</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535.</source>
        <translation>端口应为 1 至 65535 之间的数字。</translation>
    </message>
    <message>
        <source>%1 is of a kind of database that Retort does not know.</source>
        <translation>Retort 无法识别 %1 的数据库类型。</translation>
    </message>
    <message>
        <source>%1 needs the full path of its file.</source>
        <translation>%1 需要其文件的完整路径。</translation>
    </message>
    <message>
        <source>%1 needs its server&apos;s name or address, such as db.example.com, without a port.</source>
        <translation>%1 需要其服务器的名称或地址（不含端口），例如 db.example.com。</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseConnector</name>
    <message>
        <source>Downloading the database drivers…</source>
        <translation>正在下载数据库驱动程序…</translation>
    </message>
    <message>
        <source>The database drivers could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>无法安装数据库驱动程序。请检查网络连接、可用空间和 pip 的软件包索引。</translation>
    </message>
</context>
<context>
    <name>retort::DatabaseService</name>
    <message>
        <source>Only the user can allow writing: in the database&apos;s menu under the message box, or with --allow-write.</source>
        <translation>只有用户才能允许写入：在消息框下方的数据库菜单中，或使用 --allow-write。</translation>
    </message>
    <message>
        <source>One run may send %L1 queries, with %2 MiB of text. Ask for more in each.</source>
        <translation>每次运行最多可发送 %L1 个查询，文本共 %2 MiB。请在每个查询中获取更多数据。</translation>
    </message>
    <message>
        <source>A database can be queried only while a cell runs.</source>
        <translation>只有在单元格运行期间才能查询数据库。</translation>
    </message>
    <message>
        <source>No database is asked while code is run again, and the first run has no stored result of this query with these parameters.</source>
        <translation>再次运行代码时不会查询数据库，而首次运行中没有存储此查询使用这些参数的结果。</translation>
    </message>
    <message>
        <source>The stored result of this query is gone.</source>
        <translation>此查询已存储的结果已不存在。</translation>
    </message>
    <message>
        <source>The connection was changed, so the statement was not sent.</source>
        <translation>连接已被更改，因此未发送该语句。</translation>
    </message>
    <message>
        <source>The results of one run may take %L1 MiB. Aggregate in the database.</source>
        <translation>每次运行的结果最多可占用 %L1 MiB。请在数据库中聚合。</translation>
    </message>
    <message>
        <source>The result could not be stored: %1</source>
        <translation>无法存储结果：%1</translation>
    </message>
    <message>
        <source>This statement would write, and the chat may only read %1. Nothing was changed.</source>
        <translation>此语句会写入数据，而该对话只能读取 %1。未做任何更改。</translation>
    </message>
    <message>
        <source>The user declined to write to %1. Nothing was changed.</source>
        <translation>用户拒绝了写入 %1。未做任何更改。</translation>
    </message>
    <message>
        <source>A statement that writes needs the user&apos;s yes, and nobody is there to ask. Nothing was changed.</source>
        <translation>写入语句需要用户同意，但当前无人可询问。未做任何更改。</translation>
    </message>
    <message>
        <source>The query was stopped.</source>
        <translation>查询已停止。</translation>
    </message>
    <message>
        <source>The stored result could not be read: %1</source>
        <translation>无法读取已存储的结果：%1</translation>
    </message>
</context>
<context>
    <name>retort::DatabasesPage</name>
    <message>
        <source>Databases</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>No databases yet</source>
        <translation>暂无数据库</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>A chat can query only the databases that you give it. Its code and the model never see a password. Changes here take effect at once.</source>
        <translation>对话只能查询你为其指定的数据库。其代码和模型绝不会看到密码。此处的更改立即生效。</translation>
    </message>
    <message>
        <source>Use in this chat</source>
        <translation>用于此对话</translation>
    </message>
    <message>
        <source>Use %1 in this chat</source>
        <translation>将 %1 用于此对话</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>要移除“%1”吗？</translation>
    </message>
    <message>
        <source>No chat can query it any more. The database itself and the results that chats have stay as they are.</source>
        <translation>任何对话都将无法再查询它。数据库本身以及对话中已有的结果保持不变。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>retort::DesktopNotifier</name>
    <message>
        <source>Go to chat</source>
        <translation>转到对话</translation>
    </message>
</context>
<context>
    <name>retort::DiffView</name>
    <message>
        <source>new file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>文件的更改</translation>
    </message>
</context>
<context>
    <name>retort::Doctor</name>
    <message>
        <source>A test cell ran, confined.</source>
        <translation>测试单元格已运行（已隔离）。</translation>
    </message>
    <message>
        <source>A test cell ran, unconfined.</source>
        <translation>测试单元格已运行（未隔离）。</translation>
    </message>
    <message>
        <source>The engine answers, but the image is not there yet. “retort doctor --sandbox docker” gets it.</source>
        <translation>引擎有响应，但还没有镜像。可用“retort doctor --sandbox docker”获取。</translation>
    </message>
    <message>
        <source>Missing: %1. Install them in this Python, or run “retort setup”.</source>
        <translation>缺少：%1。请在此 Python 中安装，或运行“retort setup”。</translation>
    </message>
    <message>
        <source>A test page was drawn, confined.</source>
        <translation>测试页面已绘制（已隔离）。</translation>
    </message>
    <message>
        <source>The drivers for database servers are installed.</source>
        <translation>数据库服务器的驱动程序已安装。</translation>
    </message>
    <message>
        <source>Not there yet. “retort setup --drivers” gets them for database servers.</source>
        <translation>尚未安装。可用“retort setup --drivers”获取，以连接数据库服务器。</translation>
    </message>
    <message>
        <source>Measuring the model&apos;s speed…</source>
        <translation>正在测量模型速度…</translation>
    </message>
    <message>
        <source>Not there yet. “retort setup” gets it for the built-in model.</source>
        <translation>尚未安装。“retort setup”会为内置模型获取它。</translation>
    </message>
    <message>
        <source>None yet. Set a key such as OPENAI_API_KEY, or run with --provider local.</source>
        <translation>暂无。请设置 OPENAI_API_KEY 等密钥，或加上 --provider local 运行。</translation>
    </message>
    <message>
        <source>Not downloaded. Run with --provider local.</source>
        <translation>未下载。请加上 --provider local 运行。</translation>
    </message>
    <message>
        <source>%1 at %2 (no request was sent)</source>
        <translation>%1，位于 %2（未发送请求）</translation>
    </message>
</context>
<context>
    <name>retort::DownloadPanel</name>
    <message>
        <source>Download progress</source>
        <translation>下载进度</translation>
    </message>
    <message>
        <source>This model is on your computer, ready to use.</source>
        <translation>此模型已在你的计算机上，可以使用。</translation>
    </message>
    <message>
        <source>Get the model…</source>
        <translation>获取模型…</translation>
    </message>
    <message>
        <source>Get the fastest way to run it…</source>
        <translation>获取最快的运行方式…</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Resume the download (%1 left)</source>
        <translation>继续下载（剩余 %1）</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>下载 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Checking the file…</source>
        <translation>正在校验文件…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Asking for the size…</source>
        <translation>正在查询大小…</translation>
    </message>
    <message>
        <source>Starting the download…</source>
        <translation>正在开始下载…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>retort::DraftFiles</name>
    <message>
        <source>Could not attach %1: %2</source>
        <translation>无法附加 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::DriverPanel</name>
    <message>
        <source>Cancel the download</source>
        <translation>取消下载</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Database servers need drivers (%1 MB, once for all kinds).</source>
        <translation>数据库服务器需要驱动程序（%1 MB，安装一次即适用于所有类型）。</translation>
    </message>
    <message>
        <source>Install the drivers</source>
        <translation>安装驱动程序</translation>
    </message>
</context>
<context>
    <name>retort::E2bApi</name>
    <message>
        <source>E2B needs an API key. Enter one in the settings, or set E2B_API_KEY.</source>
        <translation>E2B 需要 API 密钥。请在设置中输入，或设置 E2B_API_KEY。</translation>
    </message>
    <message>
        <source>The E2B API key has spaces or unusual characters. Copy it again from E2B&apos;s dashboard.</source>
        <translation>E2B API 密钥含有空格或异常字符。请从 E2B 控制台重新复制。</translation>
    </message>
    <message>
        <source>E2B_API_URL, E2B_SANDBOX_URL or E2B_DOMAIN does not give a web address. Correct or unset it.</source>
        <translation>E2B_API_URL、E2B_SANDBOX_URL 或 E2B_DOMAIN 不是有效的网址。请更正或取消设置。</translation>
    </message>
    <message>
        <source>That is not the id of an E2B sandbox, which is a run of letters and digits.</source>
        <translation>这不是 E2B 沙箱 ID。ID 应由字母和数字组成。</translation>
    </message>
    <message>
        <source>E2B has no template “%1” for this key (%2). Choose another template.</source>
        <translation>E2B 中没有此密钥可用的模板“%1”（%2）。请选择其他模板。</translation>
    </message>
    <message>
        <source>E2B_API_URL names this computer, but nothing says where its sandboxes are. Set E2B_SANDBOX_URL.</source>
        <translation>E2B_API_URL 指向本机，但未指明沙箱的位置。请设置 E2B_SANDBOX_URL。</translation>
    </message>
    <message>
        <source>E2B could not be reached at %1: %2. Check the connection, then try again.</source>
        <translation>无法通过 %1 连接 E2B：%2。请检查连接后重试。</translation>
    </message>
    <message>
        <source>%1 does not answer as E2B does. Check E2B_API_URL and E2B_DOMAIN.</source>
        <translation>%1 的响应与 E2B 不符。请检查 E2B_API_URL 和 E2B_DOMAIN。</translation>
    </message>
    <message>
        <source>%1 answers with a redirect, which a key never follows. Set E2B_API_URL to the final address.</source>
        <translation>%1 返回了重定向，而密钥绝不会随重定向发送。请将 E2B_API_URL 设为最终地址。</translation>
    </message>
    <message>
        <source>E2B did not accept the API key. Enter a valid one in the settings, or correct E2B_API_KEY.</source>
        <translation>E2B 不接受该 API 密钥。请在设置中输入有效密钥，或更正 E2B_API_KEY。</translation>
    </message>
    <message>
        <source>The E2B account is at its limit (%1). Wait a moment, or kill sandboxes that are no longer needed.</source>
        <translation>E2B 账户已达上限（%1）。请稍候，或终止不再需要的沙箱。</translation>
    </message>
    <message>
        <source>E2B is having trouble (%1). Try again in a moment.</source>
        <translation>E2B 出现故障（%1）。请稍后重试。</translation>
    </message>
    <message>
        <source>E2B refused the request (%1). Check the template, the sandbox id and the account.</source>
        <translation>E2B 拒绝了请求（%1）。请检查模板、沙箱 ID 和账户。</translation>
    </message>
</context>
<context>
    <name>retort::E2bProcess</name>
    <message>
        <source>the answer made no sense</source>
        <translation>响应无法解析</translation>
    </message>
    <message>
        <source>the stream was cut</source>
        <translation>数据流已中断</translation>
    </message>
    <message>
        <source>it takes no more input</source>
        <translation>不再接受输入</translation>
    </message>
</context>
<context>
    <name>retort::E2bSandbox</name>
    <message>
        <source>Python did not start in the E2B sandbox in time. Try again.</source>
        <translation>Python 未能在 E2B 沙箱中及时启动。请重试。</translation>
    </message>
    <message>
        <source>Connecting to the E2B sandbox…</source>
        <translation>正在连接 E2B 沙箱…</translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed, so a new one replaces it. The workspace is copied again; variables and installed packages are gone.</source>
        <translation>E2B 沙箱 %1 已过期或被终止，将由新沙箱取代。工作区会重新复制；变量和已安装的软件包已丢失。</translation>
    </message>
    <message>
        <source>Creating an E2B sandbox…</source>
        <translation>正在创建 E2B 沙箱…</translation>
    </message>
    <message>
        <source>The connection to the E2B sandbox failed: %1. Check the network, then try again.</source>
        <translation>连接 E2B 沙箱失败：%1。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The supervisor in the E2B sandbox ended, as it does when another chat attaches to that sandbox. %1</source>
        <translation>E2B 沙箱中的监管进程已结束，其他对话连接到该沙箱时会出现这种情况。%1</translation>
    </message>
    <message>
        <source>Python did not start in the E2B sandbox. Choose a template with python3, version 3.11 or later. %1</source>
        <translation>Python 未能在 E2B 沙箱中启动。请选择含有 python3（3.11 或更高版本）的模板。%1</translation>
    </message>
    <message>
        <source>The E2B sandbox %1 has expired or was killed. The next run gets a new one.</source>
        <translation>E2B 沙箱 %1 已过期或被终止。下次运行将使用新沙箱。</translation>
    </message>
    <message>
        <source>The code and the workspace&apos;s files are sent to E2B.</source>
        <translation>代码和工作区的文件会发送到 E2B。</translation>
    </message>
    <message>
        <source>The time limit holds, but memory, cores, processes and disk are limited only by the size of the E2B template. Code may be able to become root there.</source>
        <translation>时限仍然有效，但内存、核心数、进程数和磁盘仅受 E2B 模板规格限制。代码在其中可能获得 root 权限。</translation>
    </message>
    <message>
        <source>This sandbox was made elsewhere and may have internet, which code can use without asking.</source>
        <translation>此沙箱在别处创建，可能可以联网，代码无需询问即可使用网络。</translation>
    </message>
    <message>
        <source>This sandbox has no access token, so anyone who knows its id can use it.</source>
        <translation>此沙箱没有访问令牌，任何知道其 ID 的人都能使用。</translation>
    </message>
    <message>
        <source>Read-only folders are not copied to E2B, so code cannot see them.</source>
        <translation>只读文件夹不会复制到 E2B，因此代码无法访问。</translation>
    </message>
    <message>
        <source>Packages kept for all chats are not copied to E2B.</source>
        <translation>为所有对话保留的软件包不会复制到 E2B。</translation>
    </message>
    <message>
        <source>the size of the E2B template</source>
        <translation>E2B 模板规格</translation>
    </message>
    <message>
        <source>E2B cloud</source>
        <translation>E2B 云</translation>
    </message>
    <message>
        <source>A template; E2B&apos;s code interpreter by default</source>
        <translation>模板；默认为 E2B 的代码解释器</translation>
    </message>
    <message>
        <source>The chat&apos;s files are uploaded to E2B, which charges for the time.</source>
        <translation>对话的文件会上传到 E2B，E2B 按时长收费。</translation>
    </message>
    <message>
        <source>This E2B template cannot run %1. Choose one that has %2.</source>
        <translation>此 E2B 模板无法运行 %1。请选择含有 %2 的模板。</translation>
    </message>
</context>
<context>
    <name>retort::EditPlanner</name>
    <message>
        <source>An edit may change at most %1 files.</source>
        <translation>一次编辑最多可更改 %1 个文件。</translation>
    </message>
    <message>
        <source>It changes nothing.</source>
        <translation>它没有做任何更改。</translation>
    </message>
    <message>
        <source>%1 cannot be edited: %2.</source>
        <translation>无法编辑 %1：%2。</translation>
    </message>
    <message>
        <source>There is no file %1. To make it, leave the SEARCH part empty.</source>
        <translation>没有文件 %1。要创建它，请将 SEARCH 部分留空。</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 是只读的。</translation>
    </message>
    <message>
        <source>%1 is not a text file. Change it with code.</source>
        <translation>%1 不是文本文件。请用代码更改它。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>retort::EditReader</name>
    <message>
        <source>Before a block there must be the file&apos;s path, alone on one line.</source>
        <translation>块之前必须有文件路径，且单独占一行。</translation>
    </message>
    <message>
        <source>An edit may have at most %1 blocks.</source>
        <translation>一次编辑最多可有 %1 个块。</translation>
    </message>
    <message>
        <source>This one has no block.</source>
        <translation>此次编辑没有任何块。</translation>
    </message>
    <message>
        <source>There is text after the last block.</source>
        <translation>最后一个块之后还有文本。</translation>
    </message>
    <message>
        <source>An edit is written so:</source>
        <translation>编辑的写法如下：</translation>
    </message>
    <message>
        <source>A block for %1 has more than one dividing line. If the text itself has such a line, make all three marks of that block longer.</source>
        <translation>%1 的某个块有多条分隔线。如果文本本身含有这样的行，请加长该块的全部三个标记。</translation>
    </message>
    <message>
        <source>A block for %1 lacks its dividing or its closing line.</source>
        <translation>%1 的某个块缺少分隔线或结束行。</translation>
    </message>
    <message>
        <source>“%1” is not a path inside the working folder. Give a relative one, such as src/a.py.</source>
        <translation>“%1”不是工作文件夹内的路径。请给出相对路径，例如 src/a.py。</translation>
    </message>
    <message>
        <source>%1 is Git&apos;s own, and cannot be edited.</source>
        <translation>%1 是 Git 自身的文件，无法编辑。</translation>
    </message>
    <message>
        <source>%1 is a credential file, and cannot be edited. Tell the user what to change.</source>
        <translation>%1 是凭据文件，无法编辑。请告诉用户需要更改什么。</translation>
    </message>
    <message>
        <source>Other programs may run %1 by themselves, outside the sandbox.</source>
        <translation>其他程序可能会在沙箱之外自行运行 %1。</translation>
    </message>
    <message>
        <source>%1 gives instructions to models, in later chats too.</source>
        <translation>%1 会向模型提供指令，在以后的对话中也是如此。</translation>
    </message>
</context>
<context>
    <name>retort::EditReview</name>
    <message>
        <source>This edit was not applied.</source>
        <translation>此次编辑未应用。</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>正在与文件比较…</translation>
    </message>
    <message>
        <source>The changes are not shown yet. Look at them, and then apply them.</source>
        <translation>更改尚未显示。请先查看，再应用。</translation>
    </message>
    <message>
        <source>No file was changed. %1</source>
        <translation>未更改任何文件。%1</translation>
    </message>
    <message>
        <source>%1 changed after the edit was shown for review. Read it again, and propose the edit anew.</source>
        <translation>在此次编辑提交审查之后，%1 发生了更改。请重新读取，并重新提议编辑。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>No version of %1 could be kept, so the edit could not be undone.</source>
        <translation>无法保留 %1 的任何版本，因此该编辑将无法撤销。</translation>
    </message>
</context>
<context>
    <name>retort::EditedText</name>
    <message>
        <source>The editor takes files of up to %1 MiB.</source>
        <translation>编辑器最大支持 %1 MiB 的文件。</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>它不是文本文件。</translation>
    </message>
    <message>
        <source>It is not in Unicode, so “%1” cannot be written in it</source>
        <translation>它不是 Unicode 编码，因此无法写入“%1”</translation>
    </message>
</context>
<context>
    <name>retort::EditorHeading</name>
    <message>
        <source>Proposal</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>New Scratch tab</source>
        <translation>新建草稿标签页</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>在草稿区中打开</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>retort::EditorPane</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Hide the editor</source>
        <translation>隐藏编辑器</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>显示更改</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) waiting to run</source>
        <translation>
            <numerusform>%n 个单元格等待运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the queue</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>retort::EmptyChat</name>
    <message>
        <source>Drop in a file and ask a question, or try one of these.
You decide what code runs.</source>
        <translation>拖入文件并提问，或试试以下示例。
运行哪些代码由你决定。</translation>
    </message>
    <message>
        <source>What shall we work out?</source>
        <translation>想解决什么问题？</translation>
    </message>
    <message>
        <source>Chart the revenue of each region, month by month. Which grows fastest?</source>
        <translation>按月绘制各地区的收入图表。哪个地区增长最快？</translation>
    </message>
    <message>
        <source>a tidy table</source>
        <translation>一张整洁的表格</translation>
    </message>
    <message>
        <source>Clean up this export, tell me what was wrong with it, and total the orders by product.</source>
        <translation>清理这份导出数据，告诉我其中有哪些问题，并按产品汇总订单。</translation>
    </message>
    <message>
        <source>title rows, decimal commas, gaps and a duplicate</source>
        <translation>含标题行、逗号小数点、缺失值和一条重复记录</translation>
    </message>
    <message>
        <source>How do temperature and rain affect bike rentals? Fit a model and plot it.</source>
        <translation>气温和降雨如何影响自行车租赁量？拟合一个模型并绘图。</translation>
    </message>
    <message>
        <source>four months of made-up days</source>
        <translation>四个月的虚构每日数据</translation>
    </message>
    <message>
        <source>Give me an overview of this project and its data.</source>
        <translation>给我概述一下这个项目及其数据。</translation>
    </message>
    <message>
        <source>Or type @ in your message to name a file</source>
        <translation>也可在消息中输入 @ 来指定文件</translation>
    </message>
    <message>
        <source>Show its files</source>
        <translation>显示其文件</translation>
    </message>
    <message>
        <source>New chat outside the project</source>
        <translation>在项目外新建对话</translation>
    </message>
    <message>
        <source>Start a chat in %1</source>
        <translation>在 %1 中开始对话</translation>
    </message>
    <message>
        <source>Open a folder as a project…</source>
        <translation>将文件夹作为项目打开…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>This chat works in %1.
Code that you run can read, change and delete the files there.</source>
        <translation>此对话的工作区为 %1。
你运行的代码可以读取、更改和删除其中的文件。</translation>
    </message>
</context>
<context>
    <name>retort::Engine</name>
    <message>
        <source>Cannot create %1. Set RETORT_HOME to a folder that you can write.</source>
        <translation>无法创建 %1。请将 RETORT_HOME 设为你有写入权限的文件夹。</translation>
    </message>
</context>
<context>
    <name>retort::EnvParser</name>
    <message>
        <source>Write it as NAME=value.</source>
        <translation>请写成 NAME=value 的形式。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file of NAME=value lines.</source>
        <translation>%1 是文件夹。请指定由 NAME=value 行组成的文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 KiB allowed.</source>
        <translation>%1 超过了 %2 KiB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not text. Name a file of NAME=value lines.</source>
        <translation>%1 不是文本。请指定由 NAME=value 行组成的文件。</translation>
    </message>
    <message>
        <source>Text follows the closing quote.</source>
        <translation>右引号后还有文本。</translation>
    </message>
    <message>
        <source>The quote is never closed.</source>
        <translation>引号未闭合。</translation>
    </message>
</context>
<context>
    <name>retort::ExecCommand</name>
    <message>
        <source>Cannot tell the language of %1 from its ending. Use one of: %2.</source>
        <translation>无法根据扩展名判断 %1 的语言。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is longer than the %L2 characters that a cell may have.</source>
        <translation>%1 超过了单元格 %L2 个字符的上限。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>%1 不是 UTF-8 文本。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Name the files to run: retort exec FILE...</source>
        <translation>请指定要运行的文件：retort exec FILE...</translation>
    </message>
</context>
<context>
    <name>retort::FaultWords</name>
    <message>
        <source>%1 needs the database drivers, which are not installed. Install them in the settings, or run “retort setup --drivers”.</source>
        <translation>%1 需要数据库驱动程序，但尚未安装。请在设置中安装，或运行“retort setup --drivers”。</translation>
    </message>
    <message>
        <source>The driver for %1 could not be loaded (%3). Run “retort setup”, with --drivers for a server.</source>
        <translation>无法加载 %1 的驱动程序（%3）。请运行“retort setup”；如果是服务器，请加上 --drivers。</translation>
    </message>
    <message>
        <source>%1 could not be reached at %2: %3. Check the address, that the server is up, and any VPN that it needs.</source>
        <translation>无法通过 %2 连接 %1：%3。请检查地址、服务器是否在运行，以及所需的 VPN。</translation>
    </message>
    <message>
        <source>%1 did not answer at %2 within %3 s. Check the address, the kind of database, and any VPN that it needs.</source>
        <translation>位于 %2 的 %1 未在 %3 秒内响应。请检查地址、数据库类型，以及所需的 VPN。</translation>
    </message>
    <message>
        <source>%1 answered at %2, but opened no session. Check the port, the database&apos;s name and the TLS setting. It said: %3</source>
        <translation>位于 %2 的 %1 有响应，但未建立会话。请检查端口、数据库名称和 TLS 设置。返回信息：%3</translation>
    </message>
    <message>
        <source>The file of %1, %2, could not be opened: %3</source>
        <translation>无法打开 %1 的文件 %2：%3</translation>
    </message>
    <message>
        <source>The file of %1 changed while it was read. Try again.</source>
        <translation>%1 的文件在读取期间发生了更改。请重试。</translation>
    </message>
    <message>
        <source>No certificates to trust were found for %1. Name a file with its authority&apos;s certificate (ca=FILE in a URL).</source>
        <translation>未找到可用于 %1 的受信任证书。请指定含有其颁发机构证书的文件（在 URL 中为 ca=FILE）。</translation>
    </message>
    <message>
        <source>The certificate of %1 at %2 is not trusted, so no password was sent. Use the host name that is on it, and name its authority&apos;s certificate file (ca=FILE in a URL). The reason: %3</source>
        <translation>位于 %2 的 %1 的证书不受信任，因此未发送密码。请使用证书上的主机名，并指定其颁发机构的证书文件（在 URL 中为 ca=FILE）。原因：%3</translation>
    </message>
    <message>
        <source>%1 at %2 does not offer TLS, so no password was sent. On a network that you trust, switch TLS off (tls=off in a URL). The reason: %3</source>
        <translation>位于 %2 的 %1 不提供 TLS，因此未发送密码。如果你信任所在网络，可关闭 TLS（在 URL 中为 tls=off）。原因：%3</translation>
    </message>
    <message>
        <source>%1 at %2 turned away a connection without TLS. Switch TLS on (tls=verified in a URL). It said: %3</source>
        <translation>位于 %2 的 %1 拒绝了未使用 TLS 的连接。请开启 TLS（在 URL 中为 tls=verified）。返回信息：%3</translation>
    </message>
    <message>
        <source>%1 refused the login. Check the user and the password. It said: %3</source>
        <translation>%1 拒绝登录。请检查用户和密码。返回信息：%3</translation>
    </message>
    <message>
        <source>The connection to %1 was lost before the answer was complete: %3</source>
        <translation>响应尚未完成，与 %1 的连接即已断开：%3</translation>
    </message>
    <message>
        <source>There is no statement to run.</source>
        <translation>没有可运行的语句。</translation>
    </message>
    <message>
        <source>%1 takes one statement at a time. Send each by itself.</source>
        <translation>%1 一次只接受一条语句。请逐条发送。</translation>
    </message>
    <message>
        <source>%1 has no table called %3.</source>
        <translation>%1 中没有名为 %3 的表。</translation>
    </message>
    <message>
        <source>A column has a value that no Arrow type holds (%3). Cast it to text in the query.</source>
        <translation>某列含有任何 Arrow 类型都无法容纳的值（%3）。请在查询中将其转换为文本。</translation>
    </message>
    <message>
        <source>%1 is read-only, so this %3 statement was refused. Nothing was changed.</source>
        <translation>%1 是只读的，因此这条 %3 语句被拒绝。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 is read-only, so this statement was refused for its %3. Nothing was changed. If that is a column&apos;s name, quote it.</source>
        <translation>%1 是只读的，此语句因含有 %3 而被拒绝。未做任何更改。如果那是列名，请为其加上引号。</translation>
    </message>
    <message>
        <source>%1 is read-only, so this statement was refused: %3</source>
        <translation>%1 是只读的，因此此语句被拒绝：%3</translation>
    </message>
    <message>
        <source>The result has more than %3 rows, which is the limit, so none were kept. Filter or aggregate in the query.</source>
        <translation>结果超过 %3 行的上限，因此未保留任何行。请在查询中筛选或聚合。</translation>
    </message>
    <message>
        <source>The result has more than %3, which is the limit, so no rows were kept. Select fewer columns, or filter or aggregate in the query.</source>
        <translation>结果超过 %3 的上限，因此未保留任何行。请少选几列，或在查询中筛选或聚合。</translation>
    </message>
    <message>
        <source>The connector for %1 crashed or ran out of memory. Ask for fewer rows.</source>
        <translation>%1 的连接器已崩溃或内存不足。请减少查询的行数。</translation>
    </message>
    <message>
        <source>The statement took more than %3 s, so it was stopped.</source>
        <translation>语句耗时超过 %3 秒，已被停止。</translation>
    </message>
    <message>
        <source>The statement was stopped.</source>
        <translation>语句已停止。</translation>
    </message>
    <message>
        <source>The connector for %1 could not run: %3</source>
        <translation>%1 的连接器无法运行：%3</translation>
    </message>
</context>
<context>
    <name>retort::Fetch</name>
    <message>
        <source>the answer is too long</source>
        <translation>响应过长</translation>
    </message>
    <message>
        <source>no answer came in time</source>
        <translation>未及时收到响应</translation>
    </message>
</context>
<context>
    <name>retort::FileActions</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Choose where to save the files</source>
        <translation>选择文件的保存位置</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>保存“%1”</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Retort does not open this file.</source>
        <translation>Retort 不会打开此文件。</translation>
    </message>
    <message>
        <source>Open %1 in its own program?</source>
        <translation>要用对应的程序打开 %1 吗？</translation>
    </message>
    <message>
        <source>Retort found no macros or embedded programs in it, and nothing that loads other files. The program runs outside the sandbox, and gets a read-only copy that lasts until you quit Retort.</source>
        <translation>Retort 未在其中发现宏、嵌入的程序或会加载其他文件的内容。该程序在沙箱之外运行，得到的是一份只读副本，副本将保留到你退出 Retort 为止。</translation>
    </message>
    <message>
        <source>No program could be started for %1.</source>
        <translation>无法启动用于打开 %1 的程序。</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Open %1 in your browser?</source>
        <translation>要在浏览器中打开 %1 吗？</translation>
    </message>
    <message>
        <source>Its scripts will run there, outside the sandbox. The browser is told to keep the page from your files and from the network. Allow the network only if the page needs it, since it could then send its data anywhere.</source>
        <translation>其脚本将在浏览器中运行，不在沙箱之内。已要求浏览器禁止该网页访问你的文件和网络。请仅在网页需要时允许联网，否则它可能将其数据发送到任何地方。</translation>
    </message>
    <message>
        <source>Let this page use the network</source>
        <translation>允许此网页使用网络</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>无法启动浏览器。</translation>
    </message>
    <message>
        <source>No file manager could be started. The folder is %1</source>
        <translation>无法启动文件管理器。文件夹为 %1</translation>
    </message>
</context>
<context>
    <name>retort::FileDownload</name>
    <message>
        <source>The download needs %1 more on the disk of %2, which has %3 free. Free some space, then try again.</source>
        <translation>下载还需占用 %2 所在磁盘的 %1 空间，而该磁盘的可用空间为 %3。请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>This file is already being downloaded. Wait for that to end, or stop it.</source>
        <translation>此文件已在下载中。请等待下载结束，或将其停止。</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>无法写入 %1。请检查其权限和可用空间。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check its permissions.</source>
        <translation>无法写入 %1：%2。请检查其权限。</translation>
    </message>
    <message>
        <source>The server sent something other than the file. Check the network, then try again.</source>
        <translation>服务器发送的内容不是该文件。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The server could not resume the download. Try again to start from the beginning.</source>
        <translation>服务器无法续传。请重试，从头开始下载。</translation>
    </message>
    <message>
        <source>The server refused the download (status %1). If a model has terms to accept, download it in a browser and choose the file.</source>
        <translation>服务器拒绝了下载（状态码 %1）。如果模型要求接受条款，请在浏览器中下载，然后选择该文件。</translation>
    </message>
    <message>
        <source>The server answered the download with status %1. Try again in a while.</source>
        <translation>服务器对下载请求返回了状态码 %1。请稍后重试。</translation>
    </message>
    <message>
        <source>Could not download the file: %1. Check the network, then try again.</source>
        <translation>无法下载文件：%1。请检查网络后重试。</translation>
    </message>
    <message>
        <source>The server sent more than it announced, so the download was discarded. Try again.</source>
        <translation>服务器发送的数据超出其声明的大小，因此已丢弃下载内容。请重试。</translation>
    </message>
    <message>
        <source>The download&apos;s checksum is not the published one, so the file was discarded. Try again.</source>
        <translation>下载内容的校验和与公布的不一致，因此已丢弃该文件。请重试。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space, then try again; the download resumes.</source>
        <translation>无法写入 %1：%2。请释放一些空间后重试，下载将会续传。</translation>
    </message>
    <message>
        <source>The download broke off at %1 of %2. Check the network, then try again; it resumes there.</source>
        <translation>下载在 %1 处中断（共 %2）。请检查网络后重试，将从中断处续传。</translation>
    </message>
    <message>
        <source>Cannot create %1. Check the folder&apos;s permissions, then try again.</source>
        <translation>无法创建 %1。请检查文件夹权限后重试。</translation>
    </message>
</context>
<context>
    <name>retort::FileEffects</name>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>There is no record of the files at the end of this run, so it cannot be undone.</source>
        <translation>没有此次运行结束时的文件记录，因此无法撤销。</translation>
    </message>
</context>
<context>
    <name>retort::FilePreview</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open a checked copy in the program that you use for such files</source>
        <translation>在你用于此类文件的程序中打开经过检查的副本</translation>
    </message>
    <message>
        <source>This is a Jupyter notebook.</source>
        <translation>这是 Jupyter 笔记本。</translation>
    </message>
    <message>
        <source>Open as cells</source>
        <translation>以单元格形式打开</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>There is no preview for this kind of file, and Retort does not open it in another program. You can save it or drag it out.</source>
        <translation>此类文件没有预览，Retort 也不会在其他程序中打开它。你可以保存它或将其拖出。</translation>
    </message>
    <message>
        <source>A spreadsheet would run some cells as formulas.</source>
        <translation>电子表格程序会将部分单元格作为公式运行。</translation>
    </message>
    <message>
        <source>Save them as text…</source>
        <translation>将其保存为文本…</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>当前显示</translation>
    </message>
    <message>
        <source>first %1 of %2</source>
        <translation>前 %1，共 %2</translation>
    </message>
    <message>
        <source>deleted; its last version</source>
        <translation>已删除；这是其最后版本</translation>
    </message>
    <message>
        <source>Copied the text</source>
        <translation>已复制文本</translation>
    </message>
</context>
<context>
    <name>retort::FileSheet</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>%1 的文本</translation>
    </message>
    <message>
        <source>Save the file (%1)</source>
        <translation>保存文件（%1）</translation>
    </message>
    <message>
        <source>The file can no longer be read. %1</source>
        <translation>该文件已无法读取。%1</translation>
    </message>
    <message>
        <source>The file cannot be opened. %1</source>
        <translation>无法打开该文件。%1</translation>
    </message>
    <message>
        <source>The file has changed on disk since you began to edit it.</source>
        <translation>自你开始编辑以来，磁盘上的文件已发生更改。</translation>
    </message>
    <message>
        <source>Load that version</source>
        <translation>加载该版本</translation>
    </message>
    <message>
        <source>Not saved: %1. Your text stays here.</source>
        <translation>未保存：%1。你的文本仍保留在此处。</translation>
    </message>
    <message>
        <source>Overwrite %1?</source>
        <translation>要覆盖 %1 吗？</translation>
    </message>
    <message>
        <source>It has been changed or deleted on disk since you began to edit it. Your text takes its place.</source>
        <translation>自你开始编辑以来，它在磁盘上已被更改或删除。你的文本将取而代之。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
</context>
<context>
    <name>retort::FileViews</name>
    <message>
        <source>Of %1 image files, the last %2 are not shown here. They are in the workspace.</source>
        <translation>%1 个图片文件中，最后 %2 个未在此显示。它们在工作区中。</translation>
    </message>
    <message>
        <source>This output could not be stored.</source>
        <translation>无法存储此输出。</translation>
    </message>
</context>
<context>
    <name>retort::FileWarnings</name>
    <message>
        <source>No version of these is kept, so what code does to them cannot be undone: %1.</source>
        <translation>以下内容不保留任何版本，代码对其所做的改动无法撤销：%1。</translation>
    </message>
    <message>
        <source>The disk has no room for a version of these, so code can read them but not change them: %1.</source>
        <translation>磁盘没有空间保存这些文件的版本，因此代码只能读取，不能更改：%1。</translation>
    </message>
</context>
<context>
    <name>retort::FilesView</name>
    <message>
        <source>Drag this file to another program</source>
        <translation>将此文件拖到其他程序</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>More file actions</source>
        <translation>更多文件操作</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files (%L1)</source>
        <translation>文件（%L1）</translation>
    </message>
    <message>
        <source>%1 is outside this chat&apos;s workspace.</source>
        <translation>%1 不在此对话的工作区内。</translation>
    </message>
    <message>
        <source>This chat has no file named %1.</source>
        <translation>此对话没有名为 %1 的文件。</translation>
    </message>
    <message>
        <source>Deleted by a run</source>
        <translation>由某次运行删除</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>已附加</translation>
    </message>
    <message>
        <source>Made by a run</source>
        <translation>由某次运行生成</translation>
    </message>
    <message>
        <source>Changed by a run</source>
        <translation>由某次运行更改</translation>
    </message>
    <message>
        <source>This chat&apos;s folder</source>
        <translation>此对话的文件夹</translation>
    </message>
    <message>
        <source>Show or hide all files</source>
        <translation>显示或隐藏所有文件</translation>
    </message>
    <message>
        <source>Edit file</source>
        <translation>编辑文件</translation>
    </message>
    <message>
        <source>Open the file in the editor, as it is on disk now</source>
        <translation>在编辑器中打开该文件在磁盘上的当前内容</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>On disk now</source>
        <translation>磁盘上的当前版本</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Version %1/%2</source>
        <translation>版本 %1/%2</translation>
    </message>
    <message>
        <source>Choose a file to see it here. A double click opens a text file in the editor.</source>
        <translation>选择文件即可在此查看。双击可在编辑器中打开文本文件。</translation>
    </message>
    <message>
        <source>This version was not kept.</source>
        <translation>此版本未保留。</translation>
    </message>
    <message>
        <source>The file on disk has %1. To preview it, Retort keeps a copy with the chat&apos;s versions.</source>
        <translation>磁盘上的文件大小为 %1。为了预览，Retort 会在对话的版本中保留一份副本。</translation>
    </message>
    <message>
        <source>Preview it</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>This file is no longer on disk.</source>
        <translation>此文件已不在磁盘上。</translation>
    </message>
    <message>
        <source>Save all…</source>
        <translation>全部保存…</translation>
    </message>
    <message>
        <source>Save all as zip…</source>
        <translation>全部保存为 zip…</translation>
    </message>
    <message numerus="yes">
        <source>Both leave out %n file(s) with no kept version</source>
        <translation>
            <numerusform>两者都会略去 %n 个未保留版本的文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
</context>
<context>
    <name>retort::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>已替换 %n 处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::FirstRows</name>
    <message>
        <source>Columns and first rows</source>
        <translation>列和前几行</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是/否</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
</context>
<context>
    <name>retort::FirstRunPage</name>
    <message>
        <source>Welcome to Retort</source>
        <translation>欢迎使用 Retort</translation>
    </message>
    <message>
        <source>The sandbox works. Code sees only the files you attach, and you are asked before it reaches the network.</source>
        <translation>沙箱工作正常。代码只能访问你附加的文件，联网前会先询问你。</translation>
    </message>
    <message>
        <source>Go on without a model</source>
        <translation>不使用模型，继续</translation>
    </message>
    <message>
        <source>Chat with this model</source>
        <translation>与此模型对话</translation>
    </message>
    <message>
        <source>Windows has no built-in sandbox. After the model, you choose where code runs: in Docker Desktop or Podman, in the E2B cloud, or unconfined on this computer.</source>
        <translation>Windows 没有内置沙箱。选好模型后，你将选择代码的运行位置：在 Docker Desktop 或 Podman 中、在 E2B 云中，或在本机不隔离运行。</translation>
    </message>
    <message>
        <source>A model writes the code, you review it, and a sandbox runs it. First, choose the model.</source>
        <translation>模型编写代码，由你审查，再由沙箱运行。请先选择模型。</translation>
    </message>
    <message>
        <source>The model is chosen. The chat opens as soon as Python is installed.</source>
        <translation>已选择模型。Python 安装完成后将立即打开对话。</translation>
    </message>
    <message>
        <source>Go on without installing Python</source>
        <translation>不安装 Python，继续</translation>
    </message>
    <message>
        <source>%1 (best for this computer)</source>
        <translation>%1（最适合本机）</translation>
    </message>
    <message>
        <source>Use a GGUF file that I have…</source>
        <translation>使用已有的 GGUF 文件…</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>模型 (*.gguf)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>选择模型文件</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在本机运行</translation>
    </message>
    <message>
        <source>Download an open model once. It needs no account, and your data stays here. It is slower and less able than the large hosted models.</source>
        <translation>只需下载一次开放模型。无需账户，数据留在本机。速度和能力不及大型托管模型。</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>With a key or a server</source>
        <translation>使用密钥或服务器</translation>
    </message>
    <message>
        <source>The server gets your messages, the first lines of attached files, and what code prints or draws.</source>
        <translation>服务器会收到你的消息、附件的前几行，以及代码输出或绘制的内容。</translation>
    </message>
</context>
<context>
    <name>retort::FlagList</name>
    <message>
        <source>Warnings and notes</source>
        <translation>警告和说明</translation>
    </message>
</context>
<context>
    <name>retort::GgufFile</name>
    <message>
        <source>Cannot read the model file %1. Check its name and permissions.</source>
        <translation>无法读取模型文件 %1。请检查其名称和权限。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF model. Choose a .gguf file, or download it again.</source>
        <translation>%1 不是 GGUF 模型。请选择 .gguf 文件，或重新下载。</translation>
    </message>
    <message>
        <source>This model needs about %1 of memory and this computer has %2, so it may be very slow or fail to start. A smaller model or a hosted one will do better.</source>
        <translation>此模型需要约 %1 内存，而本机有 %2，因此可能非常慢或无法启动。建议使用更小的模型或托管模型。</translation>
    </message>
</context>
<context>
    <name>retort::GrantedDatabases</name>
    <message>
        <source>This chat has no database called “%1”.</source>
        <translation>此对话没有名为“%1”的数据库。</translation>
    </message>
    <message>
        <source>The user can give it one, in the window or with --connect.</source>
        <translation>用户可以在窗口中或用 --connect 为其指定一个。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>%1 is in the chat&apos;s folder, but behind a link, which code could have made. Connect to the file itself.</source>
        <translation>%1 位于对话的文件夹中，但要经过一个可能由代码创建的链接。请连接到文件本身。</translation>
    </message>
</context>
<context>
    <name>retort::GridCopier</name>
    <message>
        <source>At most %L1 cells can be copied at once. Select or filter fewer.</source>
        <translation>一次最多复制 %L1 个单元格。请缩小选择或筛选范围。</translation>
    </message>
    <message>
        <source>These cells hold too much text to copy at once. Select fewer.</source>
        <translation>这些单元格的文本过多，无法一次复制。请少选一些。</translation>
    </message>
</context>
<context>
    <name>retort::GridFilter</name>
    <message>
        <source>Column to filter</source>
        <translation>要筛选的列</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: text, =exact, &gt;10</source>
        <translation>筛选：文本、=精确值、&gt;10</translation>
    </message>
    <message>
        <source>Text finds the cells that contain it.
=, !=, &lt;, &lt;=, &gt; and &gt;= compare, and 10..20 is a range.
= alone finds the empty cells, and != alone all others.</source>
        <translation>输入文本可查找包含它的单元格。
=、!=、&lt;、&lt;=、&gt; 和 &gt;= 用于比较，10..20 表示范围。
单独的 = 查找空单元格，单独的 != 查找非空单元格。</translation>
    </message>
    <message>
        <source>Remove the filters of all columns</source>
        <translation>清除所有列的筛选</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有列</translation>
    </message>
</context>
<context>
    <name>retort::GridModel</name>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
</context>
<context>
    <name>retort::GridSource</name>
    <message>
        <source>Reading was stopped.</source>
        <translation>读取已停止。</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the dates in %2. Write one as 2024-12-31.</source>
        <translation>筛选条件“%1”不适用于 %2 中的日期。请按 2024-12-31 的格式输入。</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; does not fit the numbers in %2. Write one with no thousands separator.</source>
        <translation>筛选条件“%1”不适用于 %2 中的数字。请输入不带千位分隔符的数字。</translation>
    </message>
</context>
<context>
    <name>retort::GridTable</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>retort::Help</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Send the message</source>
        <translation>发送消息</translation>
    </message>
    <message>
        <source>New line in the message</source>
        <translation>在消息中换行</translation>
    </message>
    <message>
        <source>Read the chat message by message</source>
        <translation>逐条阅读对话消息</translation>
    </message>
    <message>
        <source>Select messages</source>
        <translation>选择消息</translation>
    </message>
    <message>
        <source>Fold or unfold in the editor</source>
        <translation>在编辑器中折叠或展开</translation>
    </message>
    <message>
        <source>Stop, or else hide the side panel</source>
        <translation>停止；无可停止时隐藏侧边面板</translation>
    </message>
    <message>
        <source>Leave the editor</source>
        <translation>离开编辑器</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>A model writes code, you review it, and a sandbox runs it.</source>
        <translation>模型编写代码，由你审查，再由沙箱运行。</translation>
    </message>
    <message>
        <source>Chats and settings are kept in %1.</source>
        <translation>对话和设置保存在 %1 中。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>采用 MIT 许可证的自由软件，基于 Qt %1 构建。</translation>
    </message>
    <message>
        <source>These languages are model-translated, and may have mistakes: %1.</source>
        <translation>以下语言由模型翻译，可能有误：%1。</translation>
    </message>
    <message>
        <source>About Retort</source>
        <translation>关于 Retort</translation>
    </message>
</context>
<context>
    <name>retort::History</name>
    <message>
        <source>A message may have %L1 characters. Attach longer text as a file.</source>
        <translation>每条消息最多 %L1 个字符。更长的文本请作为文件附加。</translation>
    </message>
    <message>
        <source>Wait for the current step, or stop it.</source>
        <translation>请等待当前步骤完成，或将其停止。</translation>
    </message>
    <message>
        <source>Code has run in another version of this chat. Files and variables are as it left them.</source>
        <translation>此对话的另一版本中运行过代码。文件和变量保持其运行后的状态。</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>消息为空。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Restoring files…</source>
        <translation>正在恢复文件…</translation>
    </message>
    <message>
        <source>Retort tries again before the chat goes on.</source>
        <translation>Retort 会在对话继续之前重试。</translation>
    </message>
    <message>
        <source>The chat and its files did not go back.</source>
        <translation>对话及其文件未回退。</translation>
    </message>
</context>
<context>
    <name>retort::HistoryDialog</name>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>在草稿区中打开</translation>
    </message>
    <message>
        <source>History of what was run</source>
        <translation>运行历史</translation>
    </message>
    <message>
        <source>Search the code</source>
        <translation>搜索代码</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Failed · %1</source>
        <translation>失败 · %1</translation>
    </message>
    <message>
        <source>No code has run in this chat yet.</source>
        <translation>此对话中尚未运行任何代码。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>retort::HistoryFile</name>
    <message>
        <source>its latest changes cannot be read</source>
        <translation>无法读取其最近的更改</translation>
    </message>
    <message>
        <source>a part of it cannot be read</source>
        <translation>部分内容无法读取</translation>
    </message>
    <message>
        <source>The history in %1 is from a newer Retort. Update Retort to open it, or set RETORT_HOME to another folder.</source>
        <translation>%1 中的历史记录来自更新版本的 Retort。请更新 Retort 后打开，或将 RETORT_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>its tables do not fit its version</source>
        <translation>其数据表与版本不符</translation>
    </message>
    <message>
        <source>The history in %1 is from before Retort&apos;s first release, and cannot be opened. Move it away, or set RETORT_HOME to another folder.</source>
        <translation>%1 中的历史记录早于 Retort 的首个发布版本，无法打开。请将其移走，或将 RETORT_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>it fails SQLite&apos;s check</source>
        <translation>未通过 SQLite 的检查</translation>
    </message>
    <message>
        <source>The history in %1 is damaged (%2), so nothing more is written to it. Start Retort&apos;s window again to repair it, or run “retort chats repair”.</source>
        <translation>%1 中的历史记录已损坏（%2），因此不再写入任何内容。请重新启动 Retort 窗口以进行修复，或运行“retort chats repair”。</translation>
    </message>
    <message>
        <source>The history in %1 is read-only. Make it writable, or set RETORT_HOME.</source>
        <translation>%1 中的历史记录为只读。请将其设为可写，或设置 RETORT_HOME。</translation>
    </message>
    <message>
        <source>Cannot write the history in %1: %2. Free some disk space and try again.</source>
        <translation>无法写入 %1 中的历史记录：%2。请释放一些磁盘空间后重试。</translation>
    </message>
    <message>
        <source>Cannot open the history in %1: %2. Check that you may write there, and that the disk is not full.</source>
        <translation>无法打开 %1 中的历史记录：%2。请检查你是否有权写入该位置，以及磁盘是否已满。</translation>
    </message>
    <message>
        <source>Another program is holding the history in %1. Close it, or try again.</source>
        <translation>另一个程序正在占用 %1 中的历史记录。请关闭该程序，或重试。</translation>
    </message>
    <message>
        <source>Cannot use the history in %1: %2</source>
        <translation>无法使用 %1 中的历史记录：%2</translation>
    </message>
    <message>
        <source>The history was repaired, and does not say whether this code ran. Retort has not run it since.</source>
        <translation>历史记录已修复，但无法从中得知此代码是否运行过。代码未再次运行。</translation>
    </message>
    <message>
        <source>There is no history in %1, so nothing was changed.</source>
        <translation>%1 中没有历史记录，因此未做任何更改。</translation>
    </message>
    <message>
        <source>The history is not damaged, so nothing was changed.</source>
        <translation>历史记录没有损坏，因此未做任何更改。</translation>
    </message>
    <message>
        <source>Cannot copy %1 to repair it. Free three times its size on that disk.</source>
        <translation>无法复制 %1 以进行修复。请在该磁盘上释放相当于其大小三倍的空间。</translation>
    </message>
    <message>
        <source>Another Retort has the history open. Close it, and try again.</source>
        <translation>另一个 Retort 已打开历史记录。请关闭该 Retort 后重试。</translation>
    </message>
    <message>
        <source>Cannot replace %1. A copy of it is in %2.</source>
        <translation>无法替换 %1。其副本位于 %2。</translation>
    </message>
    <message>
        <source>No chat could be read, so the history starts empty. The damaged files are kept in %1.</source>
        <translation>未能读取任何对话，因此历史记录从空白开始。损坏的文件保留在 %1 中。</translation>
    </message>
    <message numerus="yes">
        <source>The history was repaired, and has %n chat(s). The damaged files are kept in %1.</source>
        <translation>
            <numerusform>历史记录已修复，包含 %n 个对话。损坏的文件保留在 %1 中。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::HostsChoice</name>
    <message>
        <source>Allow the hosts that the code reached before</source>
        <translation>允许代码先前访问过的主机</translation>
    </message>
</context>
<context>
    <name>retort::HttpListener</name>
    <message>
        <source>Cannot listen on port %1 of %2: %3. Choose another with --port or --host.</source>
        <translation>无法监听 %2 的端口 %1：%3。请用 --port 或 --host 另行指定。</translation>
    </message>
    <message>
        <source>No such address</source>
        <translation>没有此地址</translation>
    </message>
</context>
<context>
    <name>retort::HttpModel</name>
    <message>
        <source>Reading the chat: %1 %</source>
        <translation>正在读取对话：%1 %</translation>
    </message>
    <message>
        <source>%1 lists no chat model. Load one there, name one, or check the base URL.</source>
        <translation>%1 未列出任何对话模型。请在该处加载模型、指定模型名称，或检查基础 URL。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 seconds. Check that the server is working, then try again.</source>
        <translation>%1 已有 %2 秒未发送任何内容。请检查服务器是否正常，然后重试。</translation>
    </message>
    <message>
        <source>Waiting for your Azure login…</source>
        <translation>正在等待你登录 Azure…</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer…</source>
        <translation>正在等待 %1 响应…</translation>
    </message>
    <message>
        <source>%1 has the request. Waiting for the model&apos;s first word…</source>
        <translation>%1 已收到请求。正在等待模型开始输出…</translation>
    </message>
    <message>
        <source>Waiting for the rest of the reply from %1…</source>
        <translation>正在等待 %1 的其余回复…</translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s: %4</source>
        <translation>%3 秒后进行第 %1 次重试（共 %2 次）：%4</translation>
    </message>
</context>
<context>
    <name>retort::ImagePreview</name>
    <message>
        <source>Picture %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
</context>
<context>
    <name>retort::InputBar</name>
    <message>
        <source>The running code asks for input</source>
        <translation>运行中的代码请求输入</translation>
    </message>
    <message>
        <source>Answer to the code</source>
        <translation>给代码的回答</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Don&apos;t answer</source>
        <translation>不回答</translation>
    </message>
    <message>
        <source>The code gets an error in place of an answer.</source>
        <translation>代码将收到错误，而不是回答。</translation>
    </message>
    <message>
        <source>This is not Retort asking. The code gets what you type, and could print or keep it.</source>
        <translation>这不是 Retort 在询问。代码会收到你输入的内容，并可能将其输出或保存。</translation>
    </message>
    <message>
        <source>Your answer appears in the output, which the model reads.</source>
        <translation>你的回答会出现在输出中，模型会读到。</translation>
    </message>
</context>
<context>
    <name>retort::InputMatch</name>
    <message>
        <source>%1 could take the place of any of %2. Give it the name of the one that is meant.</source>
        <translation>%1 可以取代 %2 中的任何一个。请将它改成要取代的那个文件的名称。</translation>
    </message>
    <message>
        <source>No input is left for %1 to take the place of. The chat&apos;s inputs are %2.</source>
        <translation>已没有可供 %1 取代的输入。此对话的输入是 %2。</translation>
    </message>
    <message>
        <source>%1 has another format than the chat&apos;s inputs, %2, so the code could not read it.</source>
        <translation>%1 的格式与对话的输入（%2）不同，代码无法读取。</translation>
    </message>
    <message>
        <source>The separator was %1 and is now %2.</source>
        <translation>分隔符原为 %1，现为 %2。</translation>
    </message>
    <message>
        <source>The encoding was %1 and is now %2.</source>
        <translation>编码原为 %1，现为 %2。</translation>
    </message>
    <message>
        <source>The decimal mark was %1 and is now %2.</source>
        <translation>小数点符号原为 %1，现为 %2。</translation>
    </message>
    <message>
        <source>Dates were written as %1 and are now written as %2.</source>
        <translation>日期原写作 %1，现写作 %2。</translation>
    </message>
    <message>
        <source>The table was on the sheet %1 and is now on %2.</source>
        <translation>表格原在工作表 %1，现在 %2。</translation>
    </message>
    <message>
        <source>Only one of the two has a header row.</source>
        <translation>两者中只有一个有表头行。</translation>
    </message>
    <message>
        <source>The header was in row %1 and is now in row %2.</source>
        <translation>表头原在第 %1 行，现在第 %2 行。</translation>
    </message>
    <message>
        <source>Rows that hold no data, such as totals or notes, are not where they were.</source>
        <translation>合计、备注等非数据行的位置变了。</translation>
    </message>
    <message>
        <source>The column %1 is missing, and %2 is in its place.</source>
        <translation>缺少列 %1，其位置上是 %2。</translation>
    </message>
    <message>
        <source>These columns are missing: %1.</source>
        <translation>缺少这些列：%1。</translation>
    </message>
    <message>
        <source>These columns hold another type of value now: %1.</source>
        <translation>这些列的值类型变了：%1。</translation>
    </message>
    <message>
        <source>These columns are new: %1.</source>
        <translation>这些列是新增的：%1。</translation>
    </message>
    <message>
        <source>The columns are not in the same places.</source>
        <translation>各列的位置不同。</translation>
    </message>
    <message>
        <source>This chat started from no files, so new data has nothing to take the place of.</source>
        <translation>此对话开始时没有文件，新数据没有可取代的对象。</translation>
    </message>
    <message>
        <source>No columns were compared, since the original could not be read as a table.</source>
        <translation>原文件无法读作表格，因此未比较各列。</translation>
    </message>
    <message>
        <source>It cannot be read as a table.</source>
        <translation>无法将其读作表格。</translation>
    </message>
    <message>
        <source>The sheet %1 is missing, or holds no table.</source>
        <translation>工作表 %1 不存在或不含表格。</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>工作表 %1：%2</translation>
    </message>
    <message>
        <source>The sheet %1 is no longer the first.</source>
        <translation>工作表 %1 不再是第一个。</translation>
    </message>
</context>
<context>
    <name>retort::Inspector</name>
    <message>
        <source>Name one file: retort inspect FILE</source>
        <translation>请指定一个文件：retort inspect FILE</translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation>正在读取，%1%</translation>
    </message>
    <message>
        <source>%1 holds no table.</source>
        <translation>%1 不含表格。</translation>
    </message>
    <message>
        <source>Give %1</source>
        <comment>command-line options</comment>
        <translation>请指定 %1</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
</context>
<context>
    <name>retort::InstructionFile</name>
    <message>
        <source>A skill&apos;s name has up to %1 small letters, digits and single hyphens.</source>
        <translation>技能名称最多由 %1 个小写字母、数字和不连续的连字符组成。</translation>
    </message>
    <message>
        <source>It must begin with a name and a description between two lines of ---.</source>
        <translation>它必须以两行 --- 之间的名称（name）和描述（description）开头。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Its name must be that of its folder, %1.</source>
        <translation>其名称必须与所在文件夹的名称 %1 相同。</translation>
    </message>
    <message>
        <source>It needs a description of up to %L1 characters.</source>
        <translation>它需要一段不超过 %L1 个字符的描述。</translation>
    </message>
    <message>
        <source>Not approved yet</source>
        <translation>尚未批准</translation>
    </message>
    <message>
        <source>Changed since you last saw it</source>
        <translation>自你上次查看后已更改</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>It is larger than %L1 KiB.</source>
        <translation>它大于 %L1 KiB。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>它不是 UTF-8 文本。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>Only the first %1 skills are used, so neither this nor any later one.</source>
        <translation>只使用前 %1 个技能，因此此技能及其后的技能均不使用。</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsBanner</name>
    <message>
        <source>The skill %1</source>
        <translation>技能 %1</translation>
    </message>
    <message numerus="yes">
        <source>This folder has %n file(s) of instructions that you have not approved.</source>
        <translation>
            <numerusform>此文件夹中有 %n 个你尚未批准的指令文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 已更改。</translation>
    </message>
    <message>
        <source>%1 has instructions for the model.</source>
        <translation>%1 含有给模型的指令。</translation>
    </message>
    <message>
        <source>The model gets only what you approve.</source>
        <translation>模型只会收到你批准的内容。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审查…</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsCommand</name>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 has no AGENTS.md and no skills.</source>
        <translation>%1 中没有 AGENTS.md，也没有技能。</translation>
    </message>
    <message>
        <source>No usable file has the hash “%1”. It may have changed: look at it again.</source>
        <translation>没有哈希值为“%1”的可用文件。它可能已更改：请重新查看。</translation>
    </message>
    <message>
        <source>To approve it: --approve %1</source>
        <translation>要批准它：--approve %1</translation>
    </message>
    <message>
        <source>Give these instructions to the model? [y]es, [n]o, or Enter to decide later </source>
        <translation>将这些指令提供给模型吗？[y]是、[n]否，或按 Enter 稍后决定 </translation>
    </message>
</context>
<context>
    <name>retort::InstructionsDialog</name>
    <message>
        <source>The project&apos;s instructions</source>
        <translation>项目的指令</translation>
    </message>
    <message>
        <source>Files of instructions</source>
        <translation>指令文件</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>This folder has no AGENTS.md, and no skills in .agents/skills.</source>
        <translation>此文件夹中没有 AGENTS.md，.agents/skills 中也没有技能。</translation>
    </message>
    <message>
        <source>The model follows what you approve, in all chats of this folder. Anybody who can write here may have written it, so read it first. If it changes, you are asked again.</source>
        <translation>在此文件夹的所有对话中，模型都会遵循你批准的内容。任何能写入此处的人都可能是其作者，因此请先阅读。内容更改后会再次询问你。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Skill: %1</source>
        <translation>技能：%1</translation>
    </message>
    <message>
        <source>Cannot be used</source>
        <translation>无法使用</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>This text has invisible characters, spelled out like ⟦U+200B⟧.</source>
        <translation>此文本含有不可见字符，以 ⟦U+200B⟧ 的形式标出。</translation>
    </message>
    <message>
        <source>Do not use</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
</context>
<context>
    <name>retort::InstructionsForm</name>
    <message>
        <source>Your instructions</source>
        <translation>你的指令</translation>
    </message>
    <message>
        <source>Such as: Our financial year begins in April. Give amounts in thousands of euros.</source>
        <translation>例如：我们的财年从四月开始。金额请以千欧元为单位。</translation>
    </message>
    <message>
        <source>The model is given this in every chat, from its next answer on. What holds for just one project belongs in a file named AGENTS.md in its folder.</source>
        <translation>从下一次回答起，模型在每个对话中都会收到这些内容。只适用于某个项目的内容，应写入该项目文件夹中名为 AGENTS.md 的文件。</translation>
    </message>
</context>
<context>
    <name>retort::Job</name>
    <message>
        <source>The step failed.</source>
        <translation>该步骤失败。</translation>
    </message>
</context>
<context>
    <name>retort::Kernel</name>
    <message>
        <source>Native code used memory wrongly.</source>
        <translation>原生代码错误地使用了内存。</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>其内存已耗尽。</translation>
    </message>
    <message>
        <source>A library needs instructions that this processor lacks.</source>
        <translation>某个库需要此处理器不支持的指令。</translation>
    </message>
    <message>
        <source>Its stack overflowed, as it does in an endless recursion.</source>
        <translation>其栈已溢出，无限递归时就会出现这种情况。</translation>
    </message>
    <message>
        <source>A library that it needs is missing or incompatible.</source>
        <translation>它所需的某个库缺失或不兼容。</translation>
    </message>
    <message>
        <source>It was ended by Ctrl+C.</source>
        <translation>它被 Ctrl+C 终止。</translation>
    </message>
    <message>
        <source>Native code aborted it.</source>
        <translation>它被原生代码中止。</translation>
    </message>
    <message>
        <source>The %1 process crashed with status 0x%2. %3</source>
        <translation>%1 进程已崩溃，状态码为 0x%2。%3</translation>
    </message>
    <message>
        <source>The %1 process ended with exit status %2.</source>
        <translation>%1 进程已结束，退出状态为 %2。</translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2.</source>
        <translation>%1 进程被信号 %2 终止。</translation>
    </message>
    <message>
        <source>The %1 process was ended by signal %2 (%3).</source>
        <translation>%1 进程被信号 %2（%3）终止。</translation>
    </message>
    <message>
        <source>The sandbox is not ready to run code. Try again.</source>
        <translation>沙箱尚未准备好运行代码。请重试。</translation>
    </message>
    <message>
        <source>%1 is not available in this sandbox. Use one of: %2.</source>
        <translation>%1 在此沙箱中不可用。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Before this run: %1</source>
        <translation>此次运行之前：%1</translation>
    </message>
    <message>
        <source>The code was stopped before it finished.</source>
        <translation>代码在完成前被停止。</translation>
    </message>
    <message>
        <source>The sandbox sent a message that made no sense, so it was ended.</source>
        <translation>沙箱发送了无法解析的消息，已被终止。</translation>
    </message>
    <message>
        <source>This Python lacks IPython %1, and Retort&apos;s own copy, retort-ipython.zip, is missing. Install Retort again.</source>
        <translation>此 Python 缺少 IPython %1，且 Retort 自带的副本 retort-ipython.zip 已丢失。请重新安装 Retort。</translation>
    </message>
    <message>
        <source>%1 The %2 variables are gone.</source>
        <translation>%1%2 变量已丢失。</translation>
    </message>
    <message>
        <source>%1 All variables are gone.</source>
        <translation>%1所有变量已丢失。</translation>
    </message>
    <message>
        <source>It could not be killed alone, so the whole sandbox was ended.</source>
        <translation>无法单独终止它，因此已终止整个沙箱。</translation>
    </message>
</context>
<context>
    <name>retort::KernelRun</name>
    <message>
        <source>The code was stopped at its time limit of %1 s. Do less at a time, or raise the limit.</source>
        <translation>代码达到 %1 秒的时限，已停止。请减少单次处理量，或延长时限。</translation>
    </message>
    <message>
        <source>The code is longer than %1 MiB. Put its data in a file.</source>
        <translation>代码超过 %1 MiB。请将其中的数据放入文件。</translation>
    </message>
    <message>
        <source>Preparing %1 for its first use…</source>
        <translation>正在为首次使用准备 %1…</translation>
    </message>
    <message>
        <source>It did not react to the interrupt, so its process was killed.</source>
        <translation>它未响应中断，因此其进程已被终止。</translation>
    </message>
</context>
<context>
    <name>retort::Keys</name>
    <message>
        <source>No keychain could store the key or password, so it is kept in memory until Retort quits. (%1)</source>
        <translation>没有可存储密钥或密码的钥匙串，它将保留在内存中，直到 Retort 退出。（%1）</translation>
    </message>
</context>
<context>
    <name>retort::LayerCopier</name>
    <message>
        <source>they are too many or too large</source>
        <translation>数量过多或体积过大</translation>
    </message>
    <message>
        <source>The chat&apos;s packages could not be copied: %1.</source>
        <translation>无法复制对话的软件包：%1。</translation>
    </message>
</context>
<context>
    <name>retort::LeftOutRows</name>
    <message>
        <source>Rows that are left out</source>
        <translation>已略去的行</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Repeated header</source>
        <translation>重复的表头</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>分隔线</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>retort::LimitsForm</name>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>messages, instead of a summary</source>
        <translation>条消息，而不是摘要</translation>
    </message>
    <message>
        <source>Off: older messages become a summary</source>
        <translation>关闭：较早的消息会变为摘要</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>批准方式</translation>
    </message>
    <message>
        <source>Time for each run</source>
        <translation>每次运行时限</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>处理器核心数</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>Model requests per message</source>
        <translation>每条消息的模型请求数</translation>
    </message>
    <message>
        <source>Tokens per chat</source>
        <translation>每个对话的词元数</translation>
    </message>
    <message>
        <source>Send only the last</source>
        <translation>只发送最后</translation>
    </message>
</context>
<context>
    <name>retort::LivePageView</name>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Save as picture…</source>
        <translation>另存为图片…</translation>
    </message>
    <message>
        <source>Save as page…</source>
        <translation>另存为网页…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Esc leaves the page</source>
        <translation>按 Esc 离开页面</translation>
    </message>
    <message>
        <source>Press Enter to use the keyboard here</source>
        <translation>按 Enter 用键盘操作页面</translation>
    </message>
    <message>
        <source>%1wheel works here</source>
        <translation>此处可用 %1滚轮</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>The page has not been drawn, so there is no picture of it.</source>
        <translation>页面尚未绘制，因此没有它的图片。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>retort::LiveVariables</name>
    <message>
        <source>%1: %2 to %3 rows</source>
        <translation>%1：从 %2 行变为 %3 行</translation>
    </message>
    <message>
        <source>%1: 1 more missing value in %2</source>
        <translation>%1：%2 中新增 1 个缺失值</translation>
    </message>
    <message>
        <source>%1: %2 more missing values in %3</source>
        <translation>%1：%3 中新增 %2 个缺失值</translation>
    </message>
    <message>
        <source>%1: more missing values in other columns (%2)</source>
        <translation>%1：其他列中也新增了缺失值（%2）</translation>
    </message>
    <message>
        <source>The sandbox has ended, and its variables are gone.</source>
        <translation>沙箱已结束，其变量已丢失。</translation>
    </message>
    <message>
        <source>Another table was opened.</source>
        <translation>已打开另一个表格。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 takes more than %2. Put a part of it into a variable, and open that.</source>
        <translation>%1 占用超过 %2。请将其中一部分存入变量，再打开该变量。</translation>
    </message>
    <message>
        <source>There is no table called %1 any more. Run the code that makes it again.</source>
        <translation>名为 %1 的表格已不存在。请再次运行生成它的代码。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Copying %1 was cut short, perhaps for lack of memory.</source>
        <translation>复制 %1 时中断，可能是内存不足。</translation>
    </message>
</context>
<context>
    <name>retort::LocalChoice</name>
    <message>
        <source>%1 to download. For computers with %2 GB of memory or more.</source>
        <translation>需下载 %1。适用于内存不少于 %2 GB 的计算机。</translation>
    </message>
    <message>
        <source>Standard model</source>
        <translation>标准模型</translation>
    </message>
    <message>
        <source>Larger, more able model</source>
        <translation>更大、更强的模型</translation>
    </message>
</context>
<context>
    <name>retort::LocalModel</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation>内置模型已关闭。请重新启动 Retort。</translation>
    </message>
    <message>
        <source>The model %1 is not downloaded yet. Download it in the settings, or with “retort run --provider local” in a terminal.</source>
        <translation>模型 %1 尚未下载。请在设置中下载，或在终端中用“retort run --provider local”下载。</translation>
    </message>
    <message>
        <source>There is no model file %1. Name a .gguf file, or a model on the hub as owner/repository:quantisation.</source>
        <translation>没有模型文件 %1。请指定 .gguf 文件，或以 owner/repository:quantisation 的形式指定模型库中的模型。</translation>
    </message>
</context>
<context>
    <name>retort::LocalModelStatus</name>
    <message>
        <source>Test measures its speed.</source>
        <translation>“测试”可测量其速度。</translation>
    </message>
    <message>
        <source>Measuring the model&apos;s speed…</source>
        <translation>正在测量模型速度…</translation>
    </message>
</context>
<context>
    <name>retort::LocalSandbox</name>
    <message>
        <source>Retort runs as root, so code can change the permissions of devices such as /dev/null. Run it as an ordinary user.</source>
        <translation>Retort 正以 root 身份运行，代码可以更改 /dev/null 等设备的权限。请以普通用户身份运行。</translation>
    </message>
</context>
<context>
    <name>retort::LocalServer</name>
    <message>
        <source>The built-in model was shut down. Start Retort again.</source>
        <translation>内置模型已关闭。请重新启动 Retort。</translation>
    </message>
    <message>
        <source>Waiting for the built-in model to answer another chat…</source>
        <translation>正在等待内置模型回答另一个对话…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>The built-in model needs llama-server, which is not installed. Download it in the settings, or with “retort setup” in a terminal.</source>
        <translation>内置模型需要 llama-server，但它尚未安装。请在设置中下载，或在终端中通过“retort setup”下载。</translation>
    </message>
    <message>
        <source>Getting a build of llama.cpp that suits this computer…</source>
        <translation>正在获取适合本机的 llama.cpp 版本…</translation>
    </message>
    <message>
        <source>The built-in model was not ready after %1 minutes. Close other programs to free memory, or choose a smaller model.</source>
        <translation>内置模型在 %1 分钟后仍未就绪。请关闭其他程序以释放内存，或选择更小的模型。</translation>
    </message>
    <message>
        <source>The graphics card could not load the model. Loading it for the processor…</source>
        <translation>显卡无法加载模型。正在改用处理器加载…</translation>
    </message>
    <message>
        <source>Could not start %1: %2. Install llama-server again.</source>
        <translation>无法启动 %1：%2。请重新安装 llama-server。</translation>
    </message>
    <message>
        <source>The built-in model&apos;s server stopped unexpectedly, perhaps for lack of memory. Try again to restart it; if this repeats, close other programs or choose a smaller model.</source>
        <translation>内置模型的服务器意外停止，可能是内存不足。请重试以重启它；如果反复出现，请关闭其他程序或选择更小的模型。</translation>
    </message>
    <message>
        <source>llama-server could not load %1.%2 If the file is damaged, delete it and download it again; else choose a smaller or more common model.</source>
        <translation>llama-server 无法加载 %1。%2 如果文件已损坏，请删除后重新下载；否则请选择更小或更常见的模型。</translation>
    </message>
    <message>
        <source>It said: “%1”</source>
        <translation>返回信息：“%1”</translation>
    </message>
</context>
<context>
    <name>retort::LocalSetup</name>
    <message>
        <source>%1, from %2.</source>
        <translation>%1，来自 %2。</translation>
    </message>
    <message>
        <source>llama.cpp, which runs the model, from %1.</source>
        <translation>用于运行模型的 llama.cpp，来自 %1。</translation>
    </message>
    <message>
        <source>%1 from %2, and llama.cpp, which runs it, from %3.</source>
        <translation>%1，来自 %2；以及用于运行它的 llama.cpp，来自 %3。</translation>
    </message>
</context>
<context>
    <name>retort::LocalStatus</name>
    <message>
        <source>%1 does not start, or is too old. “retort setup” gets another.</source>
        <translation>%1 无法启动或版本过旧。“retort setup”可另行获取。</translation>
    </message>
    <message>
        <source>Runs on the graphics card: %1.</source>
        <translation>在显卡上运行：%1。</translation>
    </message>
    <message>
        <source>Runs on the processor.</source>
        <translation>在处理器上运行。</translation>
    </message>
    <message>
        <source>Runs on the processor, with %1.</source>
        <translation>在处理器上运行，使用 %1。</translation>
    </message>
    <message>
        <source>The graphics card (%1) could not load the model.</source>
        <translation>显卡（%1）无法加载模型。</translation>
    </message>
    <message>
        <source>This llama-server is slow, because it does not use the processor&apos;s %1. Run “retort setup” where llama.cpp&apos;s releases can be reached, or put one that was compiled on this computer on the PATH.</source>
        <translation>此 llama-server 未使用处理器的 %1，因此较慢。请在能访问 llama.cpp 发布版本的网络中运行“retort setup”，或将在本机上编译的版本放入 PATH。</translation>
    </message>
    <message>
        <source>Reads %1 and writes %2 tokens a second.</source>
        <translation>每秒读取 %1 个词元，生成 %2 个词元。</translation>
    </message>
</context>
<context>
    <name>retort::MainWindow</name>
    <message>
        <source>Chats take %1 on disk, more than your limit of %2.</source>
        <translation>对话占用磁盘 %1，已超过你设定的上限 %2。</translation>
    </message>
    <message>
        <source>Free space…</source>
        <translation>释放空间…</translation>
    </message>
    <message>
        <source>Quit Retort?</source>
        <translation>要退出 Retort 吗？</translation>
    </message>
    <message>
        <source>The latest part of a chat could not be saved and may be lost.</source>
        <translation>某个对话的最新内容无法保存，可能会丢失。</translation>
    </message>
    <message>
        <source>A chat is still working. It will be stopped, and what it has done so far is kept.</source>
        <translation>有对话仍在处理中。它将被停止，已完成的内容会保留。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
</context>
<context>
    <name>retort::McpClient</name>
    <message>
        <source>It did not list its tools within %1 s.</source>
        <translation>它未在 %1 秒内列出工具。</translation>
    </message>
    <message>
        <source>It speaks only versions of MCP that Retort does not: %1</source>
        <translation>它仅支持 Retort 不支持的 MCP 版本：%1</translation>
    </message>
    <message>
        <source>It refused the handshake: %1</source>
        <translation>它拒绝了握手：%1</translation>
    </message>
    <message>
        <source>It offers no tools.</source>
        <translation>它未提供任何工具。</translation>
    </message>
    <message>
        <source>It did not list its tools: %1</source>
        <translation>它未列出工具：%1</translation>
    </message>
    <message>
        <source>Its list of tools has more than %1 pages.</source>
        <translation>其工具列表超过 %1 页。</translation>
    </message>
    <message>
        <source>Its list of tools is longer than %1 MiB.</source>
        <translation>其工具列表超过 %1 MiB。</translation>
    </message>
    <message>
        <source>It has more than %1 tools.</source>
        <translation>其工具超过 %1 个。</translation>
    </message>
    <message>
        <source>The tool “%1” was left out, because MCP allows no such name.</source>
        <translation>已略去工具“%1”，因为 MCP 不允许此名称。</translation>
    </message>
    <message>
        <source>The tool did not answer within %1 s.</source>
        <translation>工具未在 %1 秒内响应。</translation>
    </message>
    <message>
        <source>The tool&apos;s server is not running. %1</source>
        <translation>工具服务器未运行。%1</translation>
    </message>
    <message>
        <source>The tool&apos;s server did not answer. %1</source>
        <translation>工具服务器未响应。%1</translation>
    </message>
    <message>
        <source>The tool asked for more input, which Retort cannot give.</source>
        <translation>工具要求更多输入，但 Retort 无法提供。</translation>
    </message>
</context>
<context>
    <name>retort::MessageRow</name>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>As formatted text, or as Markdown for a plain editor</source>
        <translation>复制为带格式的文本；在纯文本编辑器中则为 Markdown</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>The code above</source>
        <translation>上方的代码</translation>
    </message>
    <message>
        <source>Code block %1</source>
        <translation>代码块 %1</translation>
    </message>
    <message>
        <source>%1, read as %2</source>
        <translation>%1（读取为 %2）</translation>
    </message>
    <message>
        <source>This reply is incomplete.</source>
        <translation>此回复不完整。</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>正在启动沙箱…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>%1 is reviewing the code…</source>
        <translation>%1 正在审查代码…</translation>
    </message>
    <message>
        <source>%1 is choosing who speaks next…</source>
        <translation>%1 正在选择下一位发言者…</translation>
    </message>
    <message>
        <source>Summing up the chat so far…</source>
        <translation>正在生成对话摘要…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在撰写…</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Take the chat, its files and its variables back to before this message</source>
        <translation>将对话及其文件和变量回退到此消息之前</translation>
    </message>
    <message>
        <source>Edit message</source>
        <translation>编辑消息</translation>
    </message>
    <message>
        <source>Open in Scratch</source>
        <translation>在草稿区中打开</translation>
    </message>
    <message>
        <source>Edit this message and send it again</source>
        <translation>编辑此消息并重新发送</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理过程</translation>
    </message>
    <message>
        <source>Run as Python</source>
        <translation>作为 Python 运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>retort::MirrorService</name>
    <message>
        <source>The sandbox ended, so files that were not yet copied back are missing from the workspace.</source>
        <translation>沙箱已结束，因此工作区中缺少尚未复制回来的文件。</translation>
    </message>
    <message>
        <source>Copying files back was stopped. The rest follow after the next run.</source>
        <translation>已停止将文件复制回来。其余文件将在下次运行后复制。</translation>
    </message>
</context>
<context>
    <name>retort::ModelDownload</name>
    <message>
        <source>“%1” is neither a file on this computer nor a model on the hub. Name a .gguf file, or write owner/repository:quantisation or owner/repository/file.gguf.</source>
        <translation>“%1”既不是本机文件，也不是模型库中的模型。请指定 .gguf 文件，或写成 owner/repository:quantisation 或 owner/repository/file.gguf。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT is not a web address. Correct it, or unset it.</source>
        <translation>HF_ENDPOINT 不是有效的网址。请更正或取消设置。</translation>
    </message>
    <message>
        <source>%1 does not offer %2 (status %3). Check the name. If the model is private or the hub is blocked here, get its .gguf file another way and choose that.</source>
        <translation>%1 未提供 %2（状态码 %3）。请检查名称。如果模型为私有，或此处无法访问模型库，请通过其他途径获取其 .gguf 文件并选择该文件。</translation>
    </message>
    <message>
        <source>%1 answered with status %2. Try again in a while.</source>
        <translation>%1 返回了状态码 %2。请稍后重试。</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network, or set HF_ENDPOINT to a mirror.</source>
        <translation>无法连接 %1：%2。请检查网络，或将 HF_ENDPOINT 设为镜像站。</translation>
    </message>
    <message>
        <source>%1 did not answer as a model hub does. Check the network and HF_ENDPOINT.</source>
        <translation>%1 的响应与模型库不符。请检查网络和 HF_ENDPOINT。</translation>
    </message>
    <message>
        <source>%1 has no model in a single GGUF file. Choose a repository that has.</source>
        <translation>%1 中没有单个 GGUF 文件形式的模型。请选择含有此类模型的仓库。</translation>
    </message>
    <message>
        <source>Cannot tell which file %1 means. Write %2/FILE with one of these: %3</source>
        <translation>无法确定 %1 指哪个文件。请写成 %2/FILE，FILE 为以下之一：%3</translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so a download could not be verified. Choose another model or mirror.</source>
        <translation>%1 未提供 %2 的大小或校验和，因此无法校验下载内容。请选择其他模型或镜像站。</translation>
    </message>
    <message>
        <source>The hub has not offered this model yet. Look it up first.</source>
        <translation>模型库尚未提供此模型。请先查询。</translation>
    </message>
</context>
<context>
    <name>retort::ModelFit</name>
    <message>
        <source>This server refuses tools, so the model now proposes code in fences.</source>
        <translation>此服务器不接受工具，模型现改用围栏代码块提议代码。</translation>
    </message>
    <message>
        <source>This server refuses pictures, so the model goes on without them.</source>
        <translation>此服务器不接受图片，模型将在没有图片的情况下继续。</translation>
    </message>
</context>
<context>
    <name>retort::ModelForm</name>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Other Chat Completions server</source>
        <translation>其他 Chat Completions 服务器</translation>
    </message>
    <message>
        <source>Other Responses API server</source>
        <translation>其他 Responses API 服务器</translation>
    </message>
    <message>
        <source>Other Anthropic Messages server</source>
        <translation>其他 Anthropic Messages 服务器</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Send none</source>
        <translation>不发送</translation>
    </message>
    <message>
        <source>Send charts to the model</source>
        <translation>将图表发送给模型</translation>
    </message>
    <message>
        <source>The model&apos;s default</source>
        <translation>模型默认值</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>很高</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>More effort takes longer and costs more. Not every model has every level.</source>
        <translation>强度越高，耗时越长，费用越高。并非每个模型都支持所有级别。</translation>
    </message>
    <message>
        <source>Reasoning effort</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Only for a key that reaches several workspaces</source>
        <translation>仅用于可访问多个工作区的密钥</translation>
    </message>
    <message>
        <source>Workspace ID</source>
        <translation>工作区 ID</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Ask the model for one word</source>
        <translation>让模型回答一个词</translation>
    </message>
    <message>
        <source>Ask the server for its models</source>
        <translation>向服务器查询模型列表</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>模型 (*.gguf)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>选择模型文件</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation>正在向服务器查询模型列表…</translation>
    </message>
    <message>
        <source>%1 (remote: %2)</source>
        <translation>%1（远程：%2）</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>The model answers.</source>
        <translation>模型响应正常。</translation>
    </message>
    <message>
        <source>The endpoint of your project or resource</source>
        <translation>你的项目或资源的终结点</translation>
    </message>
    <message>
        <source>Automatic: charts are sent to this model</source>
        <translation>自动：图表会发送给此模型</translation>
    </message>
    <message>
        <source>Automatic: none are sent to this model</source>
        <translation>自动：不向此模型发送图表</translation>
    </message>
    <message>
        <source>The server&apos;s first model</source>
        <translation>服务器的第一个模型</translation>
    </message>
    <message>
        <source>Stored</source>
        <translation>已存储</translation>
    </message>
    <message>
        <source>Taken from the environment</source>
        <translation>取自环境变量</translation>
    </message>
    <message>
        <source>A key or a token; empty uses your az login</source>
        <translation>密钥或令牌；留空则使用你的 az login 登录</translation>
    </message>
    <message>
        <source>Kept in your system&apos;s keychain</source>
        <translation>保存在系统钥匙串中</translation>
    </message>
</context>
<context>
    <name>retort::ModelHub</name>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT, or give it as the base URL.</source>
        <translation>Azure 需要地址。请设置 FOUNDRY_PROJECT_ENDPOINT 或 AZURE_OPENAI_ENDPOINT，或将地址填为基础 URL。</translation>
    </message>
    <message>
        <source>The base URL is not a web address. Write it like http://localhost:11434/v1.</source>
        <translation>基础 URL 不是有效的网址。请写成 http://localhost:11434/v1 的形式。</translation>
    </message>
    <message>
        <source>The base URL holds a user name or password. Remove it, and give the secret as the key.</source>
        <translation>基础 URL 含有用户名或密码。请将其移除，并将机密信息作为密钥提供。</translation>
    </message>
    <message>
        <source>The key holds a line break or another character that no key has. Copy it again.</source>
        <translation>密钥含有换行符或其他不应出现的字符。请重新复制。</translation>
    </message>
    <message>
        <source>%1 is not an https address of Azure, so your Azure login is not sent there. Give a key or a token for it.</source>
        <translation>%1 不是 Azure 的 https 地址，因此不会向其发送你的 Azure 登录凭据。请为其提供密钥或令牌。</translation>
    </message>
    <message>
        <source>The workspace ID holds a character that no ID has. Copy it again.</source>
        <translation>工作区 ID 含有 ID 中不应出现的字符。请重新复制。</translation>
    </message>
    <message>
        <source>Built-in model</source>
        <translation>内置模型</translation>
    </message>
</context>
<context>
    <name>retort::ModelMenu</name>
    <message>
        <source>The model of new chats</source>
        <translation>新对话使用的模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Asking the server for its models…</source>
        <translation>正在向服务器查询模型列表…</translation>
    </message>
    <message>
        <source>Model settings…</source>
        <translation>模型设置…</translation>
    </message>
    <message>
        <source>%1 (remote: %2)</source>
        <translation>%1（远程：%2）</translation>
    </message>
    <message>
        <source>The server gave no list of models</source>
        <translation>服务器未返回模型列表</translation>
    </message>
    <message numerus="yes">
        <source>%n more in the settings</source>
        <translation>
            <numerusform>设置中还有 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ModelOffer</name>
    <message>
        <source>This computer can also run a larger, more able model: --model %1. %2</source>
        <translation>本机还可运行更大、更强的模型：--model %1。%2</translation>
    </message>
    <message>
        <source>There is a larger, more able model for larger computers: --model %1. %2</source>
        <translation>另有更大、更强的模型，适用于配置更高的计算机：--model %1。%2</translation>
    </message>
    <message>
        <source>Downloading: %1%</source>
        <translation>正在下载：%1%</translation>
    </message>
    <message>
        <source>The model %1 needs a download of %2. %3</source>
        <translation>模型 %1 需要下载 %2。%3</translation>
    </message>
    <message>
        <source>Download it? [y/N] </source>
        <translation>是否下载？[y/N] </translation>
    </message>
</context>
<context>
    <name>retort::ModelTurn</name>
    <message>
        <source>No model is set up. Choose one in Settings.</source>
        <translation>尚未设置模型。请在“设置”中选择。</translation>
    </message>
    <message>
        <source>This server&apos;s first model runs at %1, not on this computer. Choose a model by its name.</source>
        <translation>此服务器的第一个模型运行在 %1，而不是本机上。请按名称选择模型。</translation>
    </message>
    <message>
        <source>The reply began to repeat itself, and was stopped there.</source>
        <translation>回复开始自我重复，已在此处停止。</translation>
    </message>
    <message>
        <source>%1 named no single speaker, so the next in order speaks.</source>
        <translation>%1 未指定唯一的发言者，因此按顺序由下一位发言。</translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, and the model wrote no summary. Its older part is left out of the requests.</source>
        <translation>对话已超出模型的上下文，且模型未生成摘要。请求中将略去较早的部分。</translation>
    </message>
    <message>
        <source>The chat has outgrown the model&apos;s context, so the model now gets a summary of its older part.</source>
        <translation>对话已超出模型的上下文，较早的部分现以摘要形式发给模型。</translation>
    </message>
</context>
<context>
    <name>retort::MovedFigures</name>
    <message>
        <source>No figure could be matched with the earlier run by its label, so none is said to have moved.</source>
        <translation>没有数字能按标签与先前的运行对应，因此未指出任何变动。</translation>
    </message>
    <message>
        <source>Of the figures that have the same label in both runs, %L1 moved and %L2 stayed the same.</source>
        <translation>在两次运行中标签相同的数字里，%L1 个有变动，%L2 个保持不变。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从 %2 变为 %3</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::NamePicker</name>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>retort::NetworkGate</name>
    <message>
        <source>Connections can be opened only while a cell runs.</source>
        <translation>只能在单元格运行期间建立连接。</translation>
    </message>
    <message>
        <source>It names no other computer. For a server on this one, use and allow %1.</source>
        <translation>该地址未指向其他计算机。要访问本机上的服务器，请使用并允许 %1。</translation>
    </message>
    <message>
        <source>Too many hosts were waiting for an answer. Ask for fewer at a time.</source>
        <translation>等待答复的主机过多。请减少单次请求的主机数。</translation>
    </message>
    <message>
        <source>One run may reach %1 addresses. Use several runs.</source>
        <translation>一次运行最多可访问 %1 个地址。请分多次运行。</translation>
    </message>
</context>
<context>
    <name>retort::NetworkPage</name>
    <message>
        <source>Allowed in this chat</source>
        <translation>此对话中允许</translation>
    </message>
    <message>
        <source>Always allowed</source>
        <translation>始终允许</translation>
    </message>
    <message>
        <source>Code can send anything in its folder to these hosts. You are asked about all others. Changes here take effect at once.</source>
        <translation>代码可以将其文件夹中的任何内容发送到这些主机。访问其他主机时会询问你。此处的更改立即生效。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>A host, or a host and port:</source>
        <translation>主机，或主机和端口：</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤回授权</translation>
    </message>
</context>
<context>
    <name>retort::NewDataCheck</name>
    <message>
        <source>“%1” takes the place of “%2”.</source>
        <translation>“%1”取代“%2”。</translation>
    </message>
    <message>
        <source>%1 is not a file that can be read.</source>
        <translation>%1 不是可读取的文件。</translation>
    </message>
    <message>
        <source>No code has succeeded in this chat, so there is nothing to repeat.</source>
        <translation>此对话中没有运行成功的代码，因此没有可重复的内容。</translation>
    </message>
</context>
<context>
    <name>retort::NewDataRun</name>
    <message>
        <source>An earlier analysis, run again on new data.</source>
        <translation>先前的分析，已用新数据再次运行。</translation>
    </message>
    <message>
        <source>“%1” is a new version.</source>
        <translation>“%1”是新版本。</translation>
    </message>
    <message>
        <source>“%1” takes the place of “%2”.</source>
        <translation>“%1”取代了“%2”。</translation>
    </message>
    <message>
        <source>The questions, and the titles and labels that the code spells out, are as first written.</source>
        <translation>问题以及直接写在代码里的标题和标签，均保持最初的写法。</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
        <source>The answers cannot be written anew, since the chat has no model.</source>
        <translation>此对话没有模型，因此无法重新撰写回答。</translation>
    </message>
    <message>
        <source>The answers cannot be written anew, since the chat shares only names and types with the model.</source>
        <translation>此对话只与模型共享名称和类型，因此无法重新撰写回答。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>names of files, and a chat&apos;s title</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cell %L1 of %L2 failed on the new data, so the run ends there.</source>
        <translation>第 %L1 个单元格（共 %L2 个）在新数据上失败，运行到此结束。</translation>
    </message>
    <message>
        <source>It may need something that an earlier cell did before failing: cells that failed are not repeated.</source>
        <translation>它可能需要之前某个单元格失败前的结果：失败的单元格不会重复运行。</translation>
    </message>
    <message>
        <source>The model writes the answer anew, from these outputs.</source>
        <translation>模型将根据这些输出重新撰写回答。</translation>
    </message>
</context>
<context>
    <name>retort::NotebookCell</name>
    <message>
        <source>Text cell</source>
        <translation>文本单元格</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>单元格 %1</translation>
    </message>
    <message>
        <source>Run cell %1</source>
        <translation>运行单元格 %1</translation>
    </message>
    <message>
        <source>Running, or waiting its turn</source>
        <translation>正在运行或排队等待</translation>
    </message>
    <message>
        <source>This code has run</source>
        <translation>此代码已运行</translation>
    </message>
    <message>
        <source>This code did not succeed</source>
        <translation>此代码未成功运行</translation>
    </message>
</context>
<context>
    <name>retort::NotebookReader</name>
    <message>
        <source>It is larger than %1 MiB. Clear its outputs in Jupyter.</source>
        <translation>它超过了 %1 MiB。请在 Jupyter 中清除其输出。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation>它不是 UTF-8 文本。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1</source>
        <translation>它不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>It has format %1, and Retort reads format 4. Save it again in Jupyter.</source>
        <translation>它的格式版本为 %1，而 Retort 读取的是版本 4。请在 Jupyter 中重新保存。</translation>
    </message>
    <message>
        <source>It has no list of cells.</source>
        <translation>它没有单元格列表。</translation>
    </message>
    <message>
        <source>It is written in %1, which Retort cannot run.</source>
        <translation>它是用 %1 编写的，Retort 无法运行。</translation>
    </message>
    <message>
        <source>It has more than %L1 cells.</source>
        <translation>它的单元格超过 %L1 个。</translation>
    </message>
    <message>
        <source>Cell %1 is not code, Markdown or raw text.</source>
        <translation>单元格 %1 不是代码、Markdown 或原始文本。</translation>
    </message>
    <message>
        <source>Cell %1 has no source text.</source>
        <translation>单元格 %1 没有源文本。</translation>
    </message>
    <message>
        <source>Cell %1 is longer than the %L2 characters that a cell may have.</source>
        <translation>单元格 %1 超过了每个单元格 %L2 个字符的上限。</translation>
    </message>
    <message>
        <source>Its cells have more than %L1 characters.</source>
        <translation>其单元格总计超过 %L1 个字符。</translation>
    </message>
    <message>
        <source>Cannot open %1 as a notebook. %2</source>
        <translation>无法将 %1 作为笔记本打开。%2</translation>
    </message>
    <message>
        <source>Cannot read %1: it is not an ordinary file.</source>
        <translation>无法读取 %1：它不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::NotebookSheet</name>
    <message>
        <source>Notebook</source>
        <translation>笔记本</translation>
    </message>
    <message>
        <source>This notebook has no cells.</source>
        <translation>此笔记本没有单元格。</translation>
    </message>
</context>
<context>
    <name>retort::NoticeRow</name>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo again</source>
        <translation>再次撤销</translation>
    </message>
    <message>
        <source>Rebuild the variables…</source>
        <translation>重建变量…</translation>
    </message>
    <message>
        <source>Bring them back…</source>
        <translation>恢复变量…</translation>
    </message>
    <message>
        <source>Allow files…</source>
        <translation>允许读取文件…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Send the output</source>
        <translation>发送输出</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>不发送并继续</translation>
    </message>
    <message>
        <source>Change the cap…</source>
        <translation>更改上限…</translation>
    </message>
    <message>
        <source>Version %1 of %2</source>
        <translation>版本 %1/%2</translation>
    </message>
    <message>
        <source>Show the next version of the chat from here</source>
        <translation>显示对话从此处起的下一个版本</translation>
    </message>
</context>
<context>
    <name>retort::OpenChats</name>
    <message>
        <source>A stored chat keeps its workspace, unless that has been renamed, replaced or removed.</source>
        <translation>已存储的对话会沿用其工作区，除非该工作区已被重命名、替换或删除。</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingDialog</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Readable</source>
        <translation>易读格式</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>原始格式</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>What left this machine</source>
        <translation>本机发出的内容</translation>
    </message>
    <message>
        <source>Copied, with nothing folded or left out.</source>
        <translation>已复制，未折叠或略去任何内容。</translation>
    </message>
    <message>
        <source>Save what was sent</source>
        <translation>保存已发送的内容</translation>
    </message>
    <message>
        <source>Form of the request</source>
        <translation>请求的显示格式</translation>
    </message>
    <message>
        <source>What was sent</source>
        <translation>已发送的内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Requests to models, connections, queries and tool calls appear here.</source>
        <translation>对模型的请求、连接、查询和工具调用会显示在此处。</translation>
    </message>
    <message>
        <source>Keys are removed. Copy and Save as give the whole body.</source>
        <translation>密钥已移除。“复制”和“另存为”会提供完整的请求正文。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingList</name>
    <message>
        <source>Database queries</source>
        <translation>数据库查询</translation>
    </message>
    <message>
        <source>Queries that were not sent</source>
        <translation>未发送的查询</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connections that were not made</source>
        <translation>未建立的连接</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingNotes</name>
    <message>
        <source>This chat ran on E2B. Its code and the files of its workspace went there.</source>
        <translation>此对话曾在 E2B 上运行。其代码和工作区文件已发送到那里。</translation>
    </message>
    <message>
        <source>This chat ran in a container that was given its code and a copy of its files. If the engine is remote, they went to that machine.</source>
        <translation>此对话在容器中运行，容器收到了其代码和文件副本。如果引擎在远程，这些内容已发送到那台机器。</translation>
    </message>
    <message>
        <source>This chat ran in host mode. Retort does not see the connections that code makes there.</source>
        <translation>此对话曾以主机模式运行。Retort 看不到代码在该模式下建立的连接。</translation>
    </message>
    <message>
        <source>This chat ran in a sandbox with a network of its own. Retort does not see the connections that code makes there.</source>
        <translation>此对话曾在自带网络的沙箱中运行。Retort 看不到代码在其中建立的连接。</translation>
    </message>
    <message>
        <source>The oldest requests are gone, because a chat keeps at most %1 MiB of them.</source>
        <translation>最早的请求已清除，因为每个对话最多保留 %1 MiB 的请求。</translation>
    </message>
    <message>
        <source>This chat has answers to requests that were not recorded.</source>
        <translation>此对话中部分回答对应的请求未被记录。</translation>
    </message>
    <message>
        <source>Some requests are missing, because they could not be written to disk.</source>
        <translation>部分请求因无法写入磁盘而缺失。</translation>
    </message>
    <message>
        <source>Some requests are missing, because their record was cut short or damaged.</source>
        <translation>部分请求因记录不完整或损坏而缺失。</translation>
    </message>
</context>
<context>
    <name>retort::OutgoingText</name>
    <message>
        <source>Requests to models elsewhere: %L1. To models on this machine: %L2. Hosts reached: %L3. Tool calls: %L4.</source>
        <translation>外部模型请求：%L1。本机模型请求：%L2。已访问主机：%L3。工具调用：%L4。</translation>
    </message>
    <message>
        <source>Statements to databases: %L1.</source>
        <translation>发往数据库的语句：%L1 条。</translation>
    </message>
    <message>
        <source>Request for an answer</source>
        <translation>请求回答</translation>
    </message>
    <message>
        <source>Request for a review</source>
        <translation>请求审查</translation>
    </message>
    <message>
        <source>Request for the next speaker</source>
        <translation>请求选择下一位发言者</translation>
    </message>
    <message>
        <source>Request for a summary</source>
        <translation>请求摘要</translation>
    </message>
    <message>
        <source>Question about the server&apos;s models</source>
        <translation>对服务器模型的查询</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1，经由 %2</translation>
    </message>
    <message>
        <source>%1, on this machine</source>
        <translation>%1（本机）</translation>
    </message>
    <message>
        <source>A key stood in the body. It was sent, and is removed only from this record.</source>
        <translation>请求正文中含有密钥。该密钥已发送，仅从此记录中移除。</translation>
    </message>
    <message>
        <source>%L1 more characters</source>
        <translation>另有 %L1 个字符</translation>
    </message>
    <message>
        <source>%1 was reached.</source>
        <translation>已连接 %1。</translation>
    </message>
    <message>
        <source>%1 was refused.</source>
        <translation>已拒绝连接 %1。</translation>
    </message>
    <message>
        <source>%1 was blocked.</source>
        <translation>已阻止连接 %1。</translation>
    </message>
    <message>
        <source>%1 was not reached, because the question about it went unanswered.</source>
        <translation>未连接 %1，因为相关询问未获答复。</translation>
    </message>
    <message>
        <source>%1 was allowed, but could not be reached.</source>
        <translation>已允许 %1，但无法连接。</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation>无结果：%1</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>参数：%1</translation>
    </message>
</context>
<context>
    <name>retort::OutputItems</name>
    <message numerus="yes">
        <source>… %n more output(s)</source>
        <translation>
            <numerusform>… 还有 %n 项输出</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all output</source>
        <translation>显示全部输出</translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s)</source>
        <translation>
            <numerusform>… 还有 %Ln 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its start is shown here.</source>
        <translation>此处仅显示开头部分。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
</context>
<context>
    <name>retort::OutputPane</name>
    <message>
        <source>Enlarge this pane</source>
        <translation>放大此窗格</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Hide this pane</source>
        <translation>隐藏此窗格</translation>
    </message>
</context>
<context>
    <name>retort::OutputView</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>retort::PackagesPage</name>
    <message>
        <source>%1 (needed by another)</source>
        <translation>%1（被其他软件包依赖）</translation>
    </message>
    <message>
        <source>Installed in this chat</source>
        <translation>此对话中已安装</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Kept for all chats</source>
        <translation>为所有对话保留</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>What code installs belongs to its chat. Keep downloads a package afresh for all chats.</source>
        <translation>代码安装的软件包仅属于其所在对话。“保留”会重新下载软件包，供所有对话使用。</translation>
    </message>
    <message>
        <source>Installing %1…</source>
        <translation>正在安装 %1…</translation>
    </message>
</context>
<context>
    <name>retort::Page</name>
    <message>
        <source>A page of more than %1 MiB is not drawn.</source>
        <translation>超过 %1 MiB 的页面不会绘制。</translation>
    </message>
    <message>
        <source>An Altair page needs the chart renderer. Download it, and save again.</source>
        <translation>Altair 页面需要图表渲染器。请下载后重新保存。</translation>
    </message>
</context>
<context>
    <name>retort::PageCanvas</name>
    <message>
        <source>Interactive page %1</source>
        <translation>交互式页面 %1</translation>
    </message>
    <message>
        <source>Pages have no network and no files, so this one lacks %1.</source>
        <translation>页面无法访问网络和文件，因此此页面缺少 %1。</translation>
    </message>
</context>
<context>
    <name>retort::PagePictures</name>
    <message>
        <source>The chart renderer sent a damaged picture.</source>
        <translation>图表渲染器发来了损坏的图片。</translation>
    </message>
    <message>
        <source>The page never finished loading, so it was ended.</source>
        <translation>页面始终未加载完成，已被终止。</translation>
    </message>
</context>
<context>
    <name>retort::PageRenderer</name>
    <message>
        <source>The chart renderer could not start: %1</source>
        <translation>图表渲染器无法启动：%1</translation>
    </message>
    <message>
        <source>The chart renderer needs system libraries that are missing: %1. On Debian or Ubuntu, run “sudo apt install %2”.</source>
        <translation>图表渲染器缺少所需的系统库：%1。在 Debian 或 Ubuntu 上，请运行“sudo apt install %2”。</translation>
    </message>
    <message>
        <source>The chart renderer stopped answering, so it was ended.</source>
        <translation>图表渲染器停止响应，已被终止。</translation>
    </message>
    <message>
        <source>Pages with scripts are drawn only in the local sandbox, which this system does not have.</source>
        <translation>含脚本的页面只在本地沙箱中绘制，而此系统没有本地沙箱。</translation>
    </message>
    <message>
        <source>The chart renderer is not installed. “retort setup” gets it.</source>
        <translation>图表渲染器未安装。可用“retort setup”获取。</translation>
    </message>
    <message>
        <source>The chart renderer crashed, or needed more than %1 MiB of memory.</source>
        <translation>图表渲染器已崩溃，或所需内存超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Downloading the chart renderer…</source>
        <translation>正在下载图表渲染器…</translation>
    </message>
    <message>
        <source>The chart renderer could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>无法安装图表渲染器。请检查网络连接、可用空间和 pip 的软件包索引。</translation>
    </message>
</context>
<context>
    <name>retort::PageView</name>
    <message>
        <source>Formatted contents</source>
        <translation>带格式的内容</translation>
    </message>
</context>
<context>
    <name>retort::PastActions</name>
    <message>
        <source>The undo can itself be undone.</source>
        <translation>此撤销操作本身也可以撤销。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo this run?</source>
        <translation>撤销此次运行吗？</translation>
    </message>
    <message>
        <source>Rewind to before this message?</source>
        <translation>要回退到此消息之前吗？</translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version, with its files.</source>
        <translation>从此处起的对话将连同其文件保留为另一个版本。</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Go to the other version?</source>
        <translation>要转到另一个版本吗？</translation>
    </message>
    <message>
        <source>Other code ran there, so its files and variables differ.</source>
        <translation>该版本运行过其他代码，因此文件和变量有所不同。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>转到该版本</translation>
    </message>
    <message>
        <source>Only the messages</source>
        <translation>仅消息</translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to rebuild.</source>
        <translation>此对话中还没有运行完毕的代码，因此无需重建。</translation>
    </message>
    <message>
        <source>Rebuild the variables?</source>
        <translation>要重建变量吗？</translation>
    </message>
    <message>
        <source>The files stay as they are.</source>
        <translation>文件保持不变。</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重建</translation>
    </message>
</context>
<context>
    <name>retort::PdfPreview</name>
    <message>
        <source>Page of %1</source>
        <translation>%1 的页面</translation>
    </message>
    <message>
        <source>Drawing the page…</source>
        <translation>正在绘制页面…</translation>
    </message>
    <message>
        <source>This document cannot be shown. You can still save it.</source>
        <translation>无法显示此文档。你仍可以保存它。</translation>
    </message>
    <message>
        <source>This page cannot be drawn.</source>
        <translation>无法绘制此页面。</translation>
    </message>
    <message>
        <source>The layout is approximate.</source>
        <translation>版式仅为近似效果。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
</context>
<context>
    <name>retort::PictureCache</name>
    <message>
        <source>At %1 × %2 pixels, this picture is too large to show. You can still save it.</source>
        <translation>此图片为 %1 × %2 像素，过大而无法显示。你仍可以保存它。</translation>
    </message>
    <message>
        <source>This picture is damaged and cannot be shown.</source>
        <translation>此图片已损坏，无法显示。</translation>
    </message>
    <message>
        <source>The program retort-svg is missing. Install Retort again.</source>
        <translation>缺少程序 retort-svg。请重新安装 Retort。</translation>
    </message>
    <message>
        <source>This drawing takes too long to show. You can still save it.</source>
        <translation>显示此图形耗时过长。你仍可以保存它。</translation>
    </message>
    <message>
        <source>This file is too large to show. You can still save it.</source>
        <translation>此文件过大，无法显示。你仍可以保存它。</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, GIF or SVG picture.</source>
        <translation>这不是 PNG、JPEG、GIF 或 SVG 图片。</translation>
    </message>
</context>
<context>
    <name>retort::PictureView</name>
    <message>
        <source>Picture %1</source>
        <translation>图片 %1</translation>
    </message>
</context>
<context>
    <name>retort::ProcessSandbox</name>
    <message>
        <source>The sandbox did not start in time. Try again, or choose another Python interpreter.</source>
        <translation>沙箱未能及时启动。请重试，或选择其他 Python 解释器。</translation>
    </message>
    <message>
        <source>%1 did not start Python. Name the interpreter itself. %2</source>
        <translation>%1 未启动 Python。请指定解释器本身。%2</translation>
    </message>
    <message>
        <source>Out of memory: the code asked for more than the limit of %1 MiB. Work on less data at a time, or raise the memory limit.</source>
        <translation>内存不足：代码申请的内存超过 %1 MiB 的上限。请减少单次处理的数据量，或提高内存上限。</translation>
    </message>
    <message>
        <source>Python did not start. Check that it is version 3.11 or later, or choose another interpreter. %1</source>
        <translation>Python 未能启动。请检查其版本是否为 3.11 或更高，或选择其他解释器。%1</translation>
    </message>
    <message>
        <source>a cgroup</source>
        <translation>cgroup</translation>
    </message>
    <message>
        <source>a job object</source>
        <translation>作业对象</translation>
    </message>
    <message>
        <source>Threads are not limited.</source>
        <translation>线程数不受限制。</translation>
    </message>
    <message>
        <source>a watchdog</source>
        <translation>监视程序</translation>
    </message>
    <message>
        <source>Memory and processes are measured rather than capped, so code can pass their limits for a moment.</source>
        <translation>内存和进程数仅受监测而非硬性限制，因此代码可能短暂超限。</translation>
    </message>
    <message>
        <source>That Python is inside the workspace, where code could change it and so run unseen later. Choose an interpreter outside %1.</source>
        <translation>该 Python 位于工作区内，代码可能更改它，从而在之后暗中运行。请选择 %1 之外的解释器。</translation>
    </message>
    <message>
        <source>The sandbox ended unexpectedly. %1</source>
        <translation>沙箱意外结束。%1</translation>
    </message>
</context>
<context>
    <name>retort::ProfileBar</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Keep these settings under a name</source>
        <translation>命名并保存这些设置</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置方案</translation>
    </message>
    <message>
        <source>Delete the profile “%1”?</source>
        <translation>要删除配置方案“%1”吗？</translation>
    </message>
    <message>
        <source>Chats that use its model keep it.</source>
        <translation>正在使用其模型的对话会继续使用该模型。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>Name of the profile:</source>
        <translation>配置方案名称：</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace the profile “%1”?</source>
        <translation>要替换配置方案“%1”吗？</translation>
    </message>
    <message>
        <source>It gets the settings shown here.</source>
        <translation>它将改用此处显示的设置。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>retort::ProfileDialog</name>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Sent to the model</source>
        <translation>发送给模型的内容</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Send names and types only, with no values, in this chat</source>
        <translation>在此对话中只发送名称和类型，不发送值</translation>
    </message>
    <message>
        <source>Views of the attachment</source>
        <translation>附件视图</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>File in the folder</source>
        <translation>文件夹中的文件</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>No text was found. The pages may be scans.</source>
        <translation>未找到文本。这些页面可能是扫描件。</translation>
    </message>
    <message>
        <source>It begins:</source>
        <translation>开头为：</translation>
    </message>
    <message>
        <source>What the model will be sent</source>
        <translation>将发送给模型的内容</translation>
    </message>
    <message>
        <source>This goes with your message, shortened if the model has little room. The file itself is not sent, unless it is a picture and the model can see. What code prints is sent too.</source>
        <translation>这些内容会随你的消息发送，模型上下文不足时会缩短。文件本身不会发送，除非它是图片且模型能识别图片。代码的输出也会发送。</translation>
    </message>
    <message>
        <source>Reading, %1%</source>
        <translation>正在读取，%1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading was cancelled. The file is attached all the same.</source>
        <translation>读取已取消。文件仍会附加。</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Undo corrections</source>
        <translation>撤销更正</translation>
    </message>
    <message>
        <source>Outline and first text</source>
        <translation>大纲和开头文本</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>retort::ProfileRules</name>
    <message>
        <source>A profile&apos;s name has from 1 to %1 characters.</source>
        <translation>配置方案名称应为 1 到 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>retort::ProposalPages</name>
    <message>
        <source>Proposed code</source>
        <translation>提议的代码</translation>
    </message>
    <message>
        <source>Code that the model proposes opens here.</source>
        <translation>模型提议的代码会在此处打开。</translation>
    </message>
    <message>
        <source>Your edits appear here, and what the model changed since its previous attempt.</source>
        <translation>此处显示你的编辑，以及模型自上次尝试以来的更改。</translation>
    </message>
    <message>
        <source>Your edit, against the proposal</source>
        <translation>你的编辑与提议对比</translation>
    </message>
    <message>
        <source>The proposal, against the previous attempt</source>
        <translation>提议与上次尝试对比</translation>
    </message>
</context>
<context>
    <name>retort::ProvenExport</name>
    <message>
        <source>It has no code to run.</source>
        <translation>其中没有可运行的代码。</translation>
    </message>
    <message>
        <source>Replaying the script in a fresh sandbox…</source>
        <translation>正在全新的沙箱中重放脚本…</translation>
    </message>
    <message>
        <source>A cell clears the output, so what came before it was not compared.</source>
        <translation>有单元格清除了输出，因此之前的内容未比较。</translation>
    </message>
    <message>
        <source>Replaying the script without the cells that failed…</source>
        <translation>正在重放不含失败单元格的脚本…</translation>
    </message>
    <message numerus="yes">
        <source>The script cannot run %n cell(s) that did not finish or are in another language.</source>
        <translation>
            <numerusform>脚本无法运行 %n 个未完成或使用其他语言的单元格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>Writing the zip…</source>
        <translation>正在写入 zip…</translation>
    </message>
</context>
<context>
    <name>retort::PythonPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Python and the analysis packages are installed.</source>
        <translation>Python 和分析软件包已安装。</translation>
    </message>
    <message>
        <source>Installing Python…</source>
        <translation>正在安装 Python…</translation>
    </message>
    <message>
        <source>Retort&apos;s Python lacks analysis packages that this version adds. Updating it restarts the sandboxes of open chats.</source>
        <translation>Retort 的 Python 缺少此版本新增的分析软件包。更新会重启已打开对话的沙箱。</translation>
    </message>
    <message>
        <source>Update Python</source>
        <translation>更新 Python</translation>
    </message>
    <message>
        <source>Retort can install a Python of its own, with pandas, matplotlib and the other analysis packages. Settings also takes an interpreter or virtual environment of yours.</source>
        <translation>Retort 可以安装专用的 Python，附带 pandas、matplotlib 及其他分析软件包。你也可以在“设置”中指定自己的解释器或虚拟环境。</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>安装 Python</translation>
    </message>
</context>
<context>
    <name>retort::PythonSetup</name>
    <message>
        <source>Setting up Python needs uv, which was not found. Install uv, or choose your own Python.</source>
        <translation>未找到安装 Python 所需的 uv。请安装 uv，或选择你自己的 Python。</translation>
    </message>
    <message>
        <source>Another Retort is setting up Python. Wait until it has finished.</source>
        <translation>另一个 Retort 正在安装 Python。请等待其完成。</translation>
    </message>
    <message>
        <source>Nothing can be written to %1. Check its permissions and the free space.</source>
        <translation>无法写入 %1。请检查其权限和可用空间。</translation>
    </message>
    <message>
        <source>Finding a Python…</source>
        <translation>正在查找 Python…</translation>
    </message>
    <message>
        <source>The analysis packages could not be installed. Check the connection, the free space and pip&apos;s index.</source>
        <translation>无法安装分析软件包。请检查连接、可用空间和 pip 的软件包索引。</translation>
    </message>
    <message>
        <source>Installing the analysis packages…</source>
        <translation>正在安装分析软件包…</translation>
    </message>
    <message>
        <source>No suitable Python was found, and none could be downloaded. Check the connection, or install Python 3.11 or later.</source>
        <translation>未找到合适的 Python，也无法下载。请检查网络连接，或安装 Python 3.11 或更高版本。</translation>
    </message>
    <message>
        <source>The Python that was found lacks parts that Retort needs. Install a complete one, and put it first on PATH.</source>
        <translation>找到的 Python 缺少 Retort 所需的组件。请安装完整版本，并将其放在 PATH 的最前面。</translation>
    </message>
    <message>
        <source>Checking Python…</source>
        <translation>正在检查 Python…</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation>无法替换 %1。请将其删除后重试。</translation>
    </message>
    <message>
        <source>%1 could not be started (%2). Install it again.</source>
        <translation>无法启动 %1（%2）。请重新安装。</translation>
    </message>
</context>
<context>
    <name>retort::QueryWords</name>
    <message>
        <source>%L1 row in %L2 s</source>
        <translation>%L1 行，用时 %L2 秒</translation>
    </message>
    <message>
        <source>%L1 rows in %L2 s</source>
        <translation>%L1 行，用时 %L2 秒</translation>
    </message>
    <message>
        <source>written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>written, rows changed: %L1</source>
        <translation>已写入，更改的行数：%L1</translation>
    </message>
    <message>
        <source>a write that failed</source>
        <translation>写入失败</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>已驳回</translation>
    </message>
    <message>
        <source>declined</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>a write that was stopped, and may have taken effect</source>
        <translation>写入已停止，但可能已生效</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>a write whose outcome is not known</source>
        <translation>写入结果未知</translation>
    </message>
    <message>
        <source>sent</source>
        <translation>已发送</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>发往 %1</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>What was written to a database cannot be undone: %1.</source>
        <translation>已写入数据库的内容无法撤销：%1。</translation>
    </message>
</context>
<context>
    <name>retort::QueuedMessages</name>
    <message>
        <source>Queued messages</source>
        <translation>排队中的消息</translation>
    </message>
    <message>
        <source>Not sent:</source>
        <translation>未发送：</translation>
    </message>
    <message>
        <source>Queued:</source>
        <translation>排队中：</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>立即发送</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Put it back in the message box</source>
        <translation>放回消息输入框</translation>
    </message>
</context>
<context>
    <name>retort::ReaderChannel</name>
    <message>
        <source>The file changed while it was read. Try again.</source>
        <translation>文件在读取期间发生了更改。请重试。</translation>
    </message>
</context>
<context>
    <name>retort::ReaderProcess</name>
    <message>
        <source>The file is damaged, or needs more than %1 MiB of memory.</source>
        <translation>文件已损坏，或所需内存超过 %1 MiB。</translation>
    </message>
    <message>
        <source>The answer is too large.</source>
        <translation>响应过大。</translation>
    </message>
    <message>
        <source>Reading it took too long.</source>
        <translation>读取耗时过长。</translation>
    </message>
</context>
<context>
    <name>retort::Remedy</name>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=dotnet to have it in the default image.</source>
        <translation>此镜像无法运行 %1。请选择含有 %2 的镜像，或以 RETORT_IMAGE_VARIANT=dotnet 启动 Retort，将其加入默认镜像。</translation>
    </message>
    <message>
        <source>a Jupyter kernel</source>
        <translation>Jupyter 内核</translation>
    </message>
    <message>
        <source>%1 needs its Jupyter kernel, %2. In R, run install.packages(&apos;IRkernel&apos;); IRkernel::installspec(), or run “packaging/dev r” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation>%1 需要其 Jupyter 内核 %2。请在 R 中运行 install.packages(&apos;IRkernel&apos;); IRkernel::installspec()，或在 Retort 的源代码文件夹中运行“packaging/dev r”，然后重启沙箱。</translation>
    </message>
    <message>
        <source>This image cannot run %1. Choose one that has %2, or start Retort with RETORT_IMAGE_VARIANT=r to have it in the default image.</source>
        <translation>此镜像无法运行 %1。请选择含有 %2 的镜像，或以 RETORT_IMAGE_VARIANT=r 启动 Retort，将其加入默认镜像。</translation>
    </message>
    <message>
        <source>Retort cannot run %1. Ask for the code in another language, or install a Jupyter kernel for it.</source>
        <translation>Retort 无法运行 %1。请要求改用其他语言编写代码，或为其安装 Jupyter 内核。</translation>
    </message>
    <message>
        <source>%1 needs %2. Install it on your PATH, or run “packaging/dev dotnet” in Retort&apos;s source folder. Then restart the sandbox.</source>
        <translation>%1 需要 %2。请将其安装到 PATH 中，或在 Retort 的源代码文件夹中运行“packaging/dev dotnet”，然后重启沙箱。</translation>
    </message>
    <message>
        <source>%1 needs %2. Install it, then restart the sandbox.</source>
        <translation>%1 需要 %2。请安装后重启沙箱。</translation>
    </message>
</context>
<context>
    <name>retort::RememberDialog</name>
    <message>
        <source>Remember this</source>
        <translation>记住此内容</translation>
    </message>
    <message>
        <source>My instructions, for all chats</source>
        <translation>我的指令（用于所有对话）</translation>
    </message>
    <message>
        <source>This project&apos;s AGENTS.md</source>
        <translation>此项目的 AGENTS.md</translation>
    </message>
    <message>
        <source>A new skill of this project</source>
        <translation>此项目的新技能</translation>
    </message>
    <message>
        <source>Such as monthly-report</source>
        <translation>例如 monthly-report</translation>
    </message>
    <message>
        <source>What it is for, so that the model knows when to read it</source>
        <translation>说明其用途，以便模型知道何时读取</translation>
    </message>
    <message>
        <source>What to remember</source>
        <translation>要记住的内容</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>When to use it</source>
        <translation>何时使用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The model is given this in every chat. You can change it in Settings, under Instructions.</source>
        <translation>模型在每个对话中都会收到此内容。你可以在“设置”的“指令”中更改。</translation>
    </message>
    <message>
        <source>This is saved in .agents/skills. The model reads it when a request in this folder fits.</source>
        <translation>此内容将保存在 .agents/skills 中。当此文件夹中的请求与之相符时，模型会读取它。</translation>
    </message>
    <message>
        <source>This is added to AGENTS.md. The model gets it once you approve that whole file.</source>
        <translation>此内容将添加到 AGENTS.md。你批准整个文件后，模型才会收到它。</translation>
    </message>
    <message>
        <source>This is added to AGENTS.md. The model is given it in every chat of this folder.</source>
        <translation>此内容将添加到 AGENTS.md。模型在此文件夹的每个对话中都会收到它。</translation>
    </message>
    <message>
        <source>Added to your instructions</source>
        <translation>已添加到你的指令</translation>
    </message>
    <message>
        <source>Added to AGENTS.md</source>
        <translation>已添加到 AGENTS.md</translation>
    </message>
    <message>
        <source>Saved as a skill</source>
        <translation>已保存为技能</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
</context>
<context>
    <name>retort::RenderedPage</name>
    <message>
        <source>The chart renderer sent a damaged picture, so the page was ended.</source>
        <translation>图表渲染器发来了损坏的图片，页面已被终止。</translation>
    </message>
    <message>
        <source>The page did not answer for %1 s, so it was ended.</source>
        <translation>页面 %1 秒未响应，已被终止。</translation>
    </message>
    <message>
        <source>The page crashed or needed more than %1 MiB of memory, so it was ended.</source>
        <translation>页面崩溃或所需内存超过 %1 MiB，已被终止。</translation>
    </message>
</context>
<context>
    <name>retort::RendererPanel</name>
    <message>
        <source>Interactive charts need the local sandbox, which this system does not have.</source>
        <translation>交互式图表需要本地沙箱，而此系统没有本地沙箱。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Interactive charts and pages need the chart renderer (%1 MB).</source>
        <translation>交互式图表和页面需要图表渲染器（%1 MB）。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>retort::ReplayCommand</name>
    <message>
        <source>This chat has queried no database, so name its new data with --attach.</source>
        <translation>此对话未查询过数据库，因此请用 --attach 指定其新数据。</translation>
    </message>
    <message>
        <source>--report takes a file that ends in .docx, .pdf or .html.</source>
        <translation>--report 需要以 .docx、.pdf 或 .html 结尾的文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder is missing, or it is a folder.</source>
        <translation>无法写入 %1：其所在文件夹不存在，或它本身是文件夹。</translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation>警告：主机模式未隔离。代码可以像你一样读取和修改你的文件并使用网络。</translation>
    </message>
    <message>
        <source>This chat ran unconfined, and is replayed in the local sandbox. To run it unconfined again, give --sandbox host.</source>
        <translation>此对话曾在未隔离状态下运行，将在本地沙箱中重放。如要再次不隔离地运行，请指定 --sandbox host。</translation>
    </message>
    <message>
        <source>Nothing was run, because the code may fail on this data or misread it. To run it all the same, give --yes.</source>
        <translation>未运行任何内容，因为代码可能无法处理这些数据或将其读错。如仍要运行，请指定 --yes。</translation>
    </message>
    <message>
        <source>No report is written, since the run did not finish.</source>
        <translation>运行未完成，因此不生成报告。</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>报告位于 %1</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, matches.</source>
        <translation>第 %L1 次运行（共 %L2 次）%3 一致。</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, was not compared in full.</source>
        <translation>第 %L1 次运行（共 %L2 次）%3 未完整比较。</translation>
    </message>
    <message>
        <source>Run %L1 of %L2, %3, differs.</source>
        <translation>第 %L1 次运行（共 %L2 次）%3 不一致。</translation>
    </message>
    <message>
        <source>Name the chat: retort replay ID [--attach FILE]...</source>
        <translation>请指定对话：retort replay ID [--attach FILE]...</translation>
    </message>
</context>
<context>
    <name>retort::ReplayPlan</name>
    <message>
        <source>%1 did not finish the first time, and is left out.</source>
        <translation>%1 首次运行未完成，已略去。</translation>
    </message>
    <message>
        <source>%1 failed for want of a package or a host that the chat got later, and is left out.</source>
        <translation>%1 因缺少对话后来才获得的软件包或主机而失败，已略去。</translation>
    </message>
    <message>
        <source>No code has run to its end in this chat, so there is nothing to run again.</source>
        <translation>此对话中没有运行完毕的代码，因此没有可再次运行的内容。</translation>
    </message>
    <message>
        <source>%1 names the chat&apos;s workspace by its full path, so unconfined it could change the chat&apos;s files. Use a sandbox.</source>
        <translation>%1 用完整路径指向对话的工作区，不隔离时可能改动对话的文件。请使用沙箱。</translation>
    </message>
    <message>
        <source>The code names the chat&apos;s workspace by its full path, which is out of reach this time.</source>
        <translation>代码用完整路径指向对话的工作区，而这次无法访问该路径。</translation>
    </message>
    <message>
        <source>The first time, the code reached hosts that were not reopened: %1.</source>
        <translation>首次运行时，代码访问过这些未重新开放的主机：%1。</translation>
    </message>
</context>
<context>
    <name>retort::Replayer</name>
    <message>
        <source>Its queries got their stored results. No database was asked or written to.</source>
        <translation>其查询得到的是已存储的结果。未查询或写入任何数据库。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>retort::ReplyStream</name>
    <message>
        <source>%1 sent more than Retort accepts in one piece. Check the base URL, or choose another model.</source>
        <translation>%1 单次发送的数据超出了 Retort 的接收上限。请检查基础 URL，或选择其他模型。</translation>
    </message>
    <message>
        <source>The connection to %1 closed before the reply was complete. Try again.</source>
        <translation>与 %1 的连接在回复完成前已关闭。请重试。</translation>
    </message>
    <message>
        <source>%1 sent a damaged piece of the reply. Try again.</source>
        <translation>%1 发送的回复片段已损坏。请重试。</translation>
    </message>
    <message>
        <source>The reply from %1 grew beyond what Retort accepts. Ask for less at a time.</source>
        <translation>%1 的回复超出了 Retort 的接收上限。请减少单次请求的内容。</translation>
    </message>
</context>
<context>
    <name>retort::ReportForm</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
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
        <translation>网页</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>A PDF needs the PDF writer (%1 MB).</source>
        <translation>PDF 需要 PDF 生成器（%1 MB）。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>另有 %Ln 项。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ReportPartsList</name>
    <message>
        <source>Answer: %1</source>
        <translation>回答：%1</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>表格：%1</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>What goes in</source>
        <translation>包含的内容</translation>
    </message>
</context>
<context>
    <name>retort::RequestGuard</name>
    <message>
        <source>The Host header must name localhost or a loopback address.</source>
        <translation>Host 标头必须是 localhost 或环回地址。</translation>
    </message>
    <message>
        <source>Web pages may not call this server.</source>
        <translation>不允许网页调用此服务器。</translation>
    </message>
    <message>
        <source>Send “Authorization: Bearer TOKEN”, with RETORT_TOKEN or the token that the server printed.</source>
        <translation>请发送“Authorization: Bearer TOKEN”，使用 RETORT_TOKEN 或服务器输出的令牌。</translation>
    </message>
</context>
<context>
    <name>retort::RequestReader</name>
    <message>
        <source>The body must be a JSON object with an “input”.</source>
        <translation>请求正文必须是含有“input”的 JSON 对象。</translation>
    </message>
    <message>
        <source>The input and the instructions may have %1 characters. Send longer text as a file.</source>
        <translation>输入和指令最多 %1 个字符。更长的文本请作为文件发送。</translation>
    </message>
    <message>
        <source>“%1” has the wrong type.</source>
        <translation>“%1”的类型错误。</translation>
    </message>
    <message>
        <source>Give “previous_response_id” or “conversation”, not both.</source>
        <translation>“previous_response_id”和“conversation”只能提供其一。</translation>
    </message>
    <message>
        <source>The metadata may have %1 characters.</source>
        <translation>元数据最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Background responses are not offered. Keep the connection open, or stream.</source>
        <translation>不提供后台响应。请保持连接，或使用流式传输。</translation>
    </message>
    <message>
        <source>This agent has its own tools, and calls none of the caller&apos;s.</source>
        <translation>此智能体有自己的工具，不会使用调用方的工具。</translation>
    </message>
    <message>
        <source>Each item of the input must be a message with the role user, assistant, system or developer.</source>
        <translation>输入的每一项都必须是角色为 user、assistant、system 或 developer 的消息。</translation>
    </message>
    <message>
        <source>“input” must be text, or a list of messages that ends with text from the user.</source>
        <translation>“input”必须是文本，或以用户文本结尾的消息列表。</translation>
    </message>
    <message>
        <source>Each part of a message must be input_text, input_file or input_image.</source>
        <translation>消息的每个部分都必须是 input_text、input_file 或 input_image。</translation>
    </message>
    <message>
        <source>A picture must be a data URL of a PNG, JPEG, GIF or WebP. The server fetches nothing.</source>
        <translation>图片必须是 PNG、JPEG、GIF 或 WebP 的 data URL。服务器不会获取外部内容。</translation>
    </message>
    <message>
        <source>Each file needs a “filename” of its own, with no folder in it.</source>
        <translation>每个文件都需要唯一的“filename”，且其中不能含有文件夹。</translation>
    </message>
    <message>
        <source>The content of %1 must be given as Base64 in “file_data”.</source>
        <translation>%1 的内容必须以 Base64 形式放在“file_data”中。</translation>
    </message>
    <message>
        <source>A request may bring %1 files.</source>
        <translation>每个请求最多可带 %1 个文件。</translation>
    </message>
</context>
<context>
    <name>retort::Rerun</name>
    <message>
        <source>The sandbox ended while the code was run again.</source>
        <translation>沙箱在再次运行代码期间结束。</translation>
    </message>
    <message>
        <source>This sandbox cannot run %1.</source>
        <translation>此沙箱无法运行 %1。</translation>
    </message>
</context>
<context>
    <name>retort::ResponsesService</name>
    <message>
        <source>The server is shutting down.</source>
        <translation>服务器正在关闭。</translation>
    </message>
    <message>
        <source>A request may have %1 MiB.</source>
        <translation>每个请求最大 %1 MiB。</translation>
    </message>
    <message>
        <source>There is no such response.</source>
        <translation>没有此响应。</translation>
    </message>
    <message>
        <source>There is no such route. Ask the agent with POST /v1/responses.</source>
        <translation>没有此路由。请通过 POST /v1/responses 向智能体提问。</translation>
    </message>
    <message>
        <source>Every sandbox is in use, and too many requests are waiting.</source>
        <translation>所有沙箱都在使用中，且等待的请求过多。</translation>
    </message>
    <message>
        <source>This Idempotency-Key was used for another request.</source>
        <translation>此 Idempotency-Key 已用于其他请求。</translation>
    </message>
    <message>
        <source>This is an automatic retry of a request whose code may have run, so it is not run again. Send it anew if you mean to, with a longer timeout.</source>
        <translation>这是一次自动重试，而原请求的代码可能已经运行，因此不会再次运行。如确有需要，请延长超时时间后重新发送。</translation>
    </message>
    <message>
        <source>There is no such response. The server knows its latest %1, until it ends.</source>
        <translation>没有此响应。服务器仅在运行期间保留最近 %1 个响应。</translation>
    </message>
    <message>
        <source>The sandbox has moved on since that response. Continue the conversation&apos;s latest, or start a new one.</source>
        <translation>沙箱的状态在该响应之后已改变。请从对话的最新响应继续，或开始新对话。</translation>
    </message>
    <message>
        <source>This conversation is answering another request. Wait for that one.</source>
        <translation>此对话正在回答另一个请求。请等待其完成。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
</context>
<context>
    <name>retort::Restore</name>
    <message>
        <source>it is not a path in the workspace</source>
        <translation>不是工作区中的路径</translation>
    </message>
    <message>
        <source>its stored version is damaged</source>
        <translation>其存储的版本已损坏</translation>
    </message>
    <message>
        <source>something else is in its place</source>
        <translation>其位置已被其他内容占用</translation>
    </message>
    <message>
        <source>it cannot be removed</source>
        <translation>无法移除</translation>
    </message>
    <message>
        <source>that version was not kept</source>
        <translation>该版本未保留</translation>
    </message>
    <message>
        <source>%1 was not restored: %2.</source>
        <translation>未恢复 %1：%2。</translation>
    </message>
    <message>
        <source>The workspace cannot be written: %1.</source>
        <translation>无法写入工作区：%1。</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2.</source>
        <translation>无法恢复 %1：%2。</translation>
    </message>
    <message>
        <source>it has just been changed</source>
        <translation>刚刚被更改</translation>
    </message>
    <message>
        <source>the folder cannot be removed, or has just been added to</source>
        <translation>文件夹无法删除，或其中刚添加了内容</translation>
    </message>
</context>
<context>
    <name>retort::RestoreDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Files that go back: %1.</source>
        <translation>将恢复的文件：%1。</translation>
    </message>
    <message>
        <source>Changed since, by you or by a later run: %1.</source>
        <translation>此后被你或后续运行更改过：%1。</translation>
    </message>
    <message>
        <source>Overwrite those changes</source>
        <translation>覆盖这些更改</translation>
    </message>
    <message>
        <source>No file will change.</source>
        <translation>不会有文件改变。</translation>
    </message>
    <message>
        <source>Left alone: %1.</source>
        <translation>保持不变：%1。</translation>
    </message>
    <message>
        <source>These cannot go back, because a version was not kept: %1.</source>
        <translation>这些无法恢复，因为未保留其版本：%1。</translation>
    </message>
    <message>
        <source>These cannot go back, because something else is in their place: %1.</source>
        <translation>这些无法恢复，因为其位置已被其他内容占用：%1。</translation>
    </message>
    <message>
        <source>Do the rest without them</source>
        <translation>跳过这些，恢复其余内容</translation>
    </message>
    <message>
        <source>Otherwise nothing is changed.</source>
        <translation>否则不做任何更改。</translation>
    </message>
    <message>
        <source>Changed while the code ran, by it or by you: %1.</source>
        <translation>运行期间由代码或你更改：%1。</translation>
    </message>
    <message>
        <source>Take those changes back too</source>
        <translation>同时撤销这些更改</translation>
    </message>
    <message>
        <source>Otherwise they stay as they are.</source>
        <translation>否则它们保持不变。</translation>
    </message>
    <message>
        <source>Otherwise these files stay as they are. Their present versions are kept either way.</source>
        <translation>否则这些文件保持不变。无论如何都会保留它们的当前版本。</translation>
    </message>
    <message>
        <source>These cells did not finish, so what they did to variables is left out: %1.</source>
        <translation>这些单元格未运行完，因此略去它们对变量的更改：%1。</translation>
    </message>
    <message>
        <source>The variables go back too, and no cell runs again.</source>
        <translation>变量也会一并恢复，且不会再次运行任何单元格。</translation>
    </message>
    <message numerus="yes">
        <source>This runs %n cell(s) again, which took %L1 s in all: %2.</source>
        <translation>
            <numerusform>这将再次运行 %n 个单元格，此前共耗时 %L1 秒：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>They work on a copy of the files, with the network off, and tools answer from their record.</source>
        <translation>它们将在文件副本上运行，网络关闭，工具调用使用已记录的结果。</translation>
    </message>
    <message>
        <source>They work on a copy of the files, but without a sandbox: whatever else they did, they do again.</source>
        <translation>它们在文件的副本上运行，但不使用沙箱：之前做过的其他操作都会再做一次。</translation>
    </message>
    <message>
        <source>Allow the hosts that the code reached before</source>
        <translation>允许代码先前访问过的主机</translation>
    </message>
    <message>
        <source>Rebuild the variables</source>
        <translation>重建变量</translation>
    </message>
</context>
<context>
    <name>retort::Restores</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 及另外 %L2 个</translation>
    </message>
    <message>
        <source>The files are not restored yet.</source>
        <translation>文件尚未恢复。</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>未撤销任何内容。</translation>
    </message>
    <message>
        <source>The chat and its files did not go back.</source>
        <translation>对话及其文件未回退。</translation>
    </message>
    <message>
        <source>The chat and its files went back to this point.</source>
        <translation>对话及其文件已回退到此处。</translation>
    </message>
    <message>
        <source>A run was undone: its changes to files and to variables no longer count.</source>
        <translation>已撤销一次运行：它对文件和变量的更改不再有效。</translation>
    </message>
    <message>
        <source>An undo was taken back.</source>
        <translation>已取消一次撤销。</translation>
    </message>
    <message>
        <source>Restored: %1.</source>
        <translation>已恢复：%1。</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <translation>已移除：%1。</translation>
    </message>
    <message>
        <source>Left as they were: %1.</source>
        <translation>保持不变：%1。</translation>
    </message>
</context>
<context>
    <name>retort::RowView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Copy message</source>
        <translation>复制消息</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Show where a figure comes from</source>
        <translation>显示数字的来源</translation>
    </message>
</context>
<context>
    <name>retort::RowWidgets</name>
    <message>
        <source>Scroll sideways</source>
        <translation>横向滚动</translation>
    </message>
</context>
<context>
    <name>retort::RpcProcess</name>
    <message>
        <source>It could not be started: %1</source>
        <translation>无法启动：%1</translation>
    </message>
    <message>
        <source>Its answer made no sense.</source>
        <translation>其响应无法解析。</translation>
    </message>
    <message>
        <source>It stopped reading its requests, so it was ended.</source>
        <translation>它不再读取请求，已被终止。</translation>
    </message>
    <message>
        <source>It sent a message longer than %1 MiB, so it was ended.</source>
        <translation>它发送的消息超过 %1 MiB，已被终止。</translation>
    </message>
    <message>
        <source>It sent an answer that is not valid JSON, so it was ended.</source>
        <translation>它发来的响应不是有效的 JSON，已被终止。</translation>
    </message>
    <message>
        <source>It sent a flood of output that nobody asked for, so it was ended.</source>
        <translation>它发送了大量未经请求的输出，已被终止。</translation>
    </message>
    <message>
        <source>It ended with exit status %1.</source>
        <translation>它已结束，退出状态为 %1。</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>它被信号 %1 终止。</translation>
    </message>
    <message>
        <source>%1 Its last words: %2</source>
        <translation>%1最后的输出：%2</translation>
    </message>
</context>
<context>
    <name>retort::Rules</name>
    <message>
        <source>Stopped: this chat has used %L1 tokens, and its cap is %L2. Raise the cap to go on.</source>
        <translation>已停止：此对话已使用 %L1 个词元，上限为 %L2。请提高上限后继续。</translation>
    </message>
    <message>
        <source>This chat shares only names and types. The model has not seen the output above.</source>
        <translation>此对话只共享名称和类型。模型尚未看到上面的输出。</translation>
    </message>
    <message>
        <source>Retort closed during this run. It was not run again.</source>
        <translation>Retort 在此次运行期间关闭，代码未再次运行。</translation>
    </message>
    <message>
        <source>Not run: the chat moved on first.</source>
        <translation>未运行：对话已先行继续。</translation>
    </message>
    <message>
        <source>Not run: earlier code in the same reply did not succeed.</source>
        <translation>未运行：同一回复中前面的代码未成功。</translation>
    </message>
    <message>
        <source>Not run: the install did not succeed.</source>
        <translation>未运行：安装未成功。</translation>
    </message>
    <message>
        <source>Not run. %1</source>
        <translation>未运行。%1</translation>
    </message>
    <message>
        <source>Not run: %1 is not available. The languages here are %2.</source>
        <translation>未运行：%1 不可用。此处可用的语言为 %2。</translation>
    </message>
    <message>
        <source>Not run: the same code has just succeeded. Use its result, or change the code.</source>
        <translation>未运行：相同的代码刚刚已成功运行。请使用其结果，或修改代码。</translation>
    </message>
    <message>
        <source>Not run: this chat is set never to run the model&apos;s code.</source>
        <translation>未运行：此对话已设为从不运行模型的代码。</translation>
    </message>
</context>
<context>
    <name>retort::RunCommand</name>
    <message>
        <source>%1 has no topic. Add one, or run: retort run --team %1 &quot;PROMPT&quot;</source>
        <translation>%1 没有主题。请添加主题，或运行：retort run --team %1 &quot;PROMPT&quot;</translation>
    </message>
    <message>
        <source>The options outrank the file: the sandbox is “%1”, and the folder is %2.</source>
        <translation>命令行选项优先于文件：沙箱为“%1”，文件夹为 %2。</translation>
    </message>
    <message>
        <source>Let this team run its code? [y]es, [n]o or [r]eview each run </source>
        <translation>允许此团队运行其代码吗？[y]是、[n]否或[r]审查每次运行 </translation>
    </message>
    <message>
        <source>To use the local sandbox instead of Docker, add --sandbox local.</source>
        <translation>要使用本地沙箱而非 Docker，请加上 --sandbox local。</translation>
    </message>
    <message>
        <source>Use the local sandbox instead of Docker? [y]es or [n]o </source>
        <translation>使用本地沙箱而非 Docker 吗？[y]是或[n]否 </translation>
    </message>
    <message>
        <source>No model is set up. Set a key such as OPENAI_API_KEY or ANTHROPIC_API_KEY, name a server with --base-url, or download an open model with --provider local.</source>
        <translation>尚未设置模型。请设置 OPENAI_API_KEY 或 ANTHROPIC_API_KEY 等密钥，用 --base-url 指定服务器，或用 --provider local 下载开放模型。</translation>
    </message>
    <message>
        <source>Not downloaded. Add --provider local --yes to download it, or set a key such as OPENAI_API_KEY.</source>
        <translation>未下载。请加上 --provider local --yes 进行下载，或设置 OPENAI_API_KEY 等密钥。</translation>
    </message>
    <message>
        <source>This code needs approval, and there is no terminal to ask in. To approve it and all that follows: retort run --chat %1 --yes</source>
        <translation>此代码需要批准，但没有可供询问的终端。要批准它及后续所有代码，请运行：retort run --chat %1 --yes</translation>
    </message>
    <message>
        <source>Send it to the model? [y]es or [n]o </source>
        <translation>发送给模型吗？[y]是或[n]否 </translation>
    </message>
    <message>
        <source>Enter runs it. Or [e]dit, [d]ecline, write a reply, or “exit”: </source>
        <translation>按 Enter 运行。也可[e]编辑、[d]拒绝、输入回复，或输入“exit”退出： </translation>
    </message>
    <message>
        <source>[a]pply, [e]dit or [d]ecline? </source>
        <translation>[a]应用、[e]编辑还是[d]拒绝？ </translation>
    </message>
    <message>
        <source>[r]un, [e]dit or [d]ecline? </source>
        <translation>[r]运行、[e]编辑还是[d]拒绝？ </translation>
    </message>
    <message>
        <source>Reason for the model (optional): </source>
        <translation>告诉模型的原因（可选）： </translation>
    </message>
    <message>
        <source>A team file starts a new chat, so it does not go with --chat.</source>
        <translation>团队文件会开始新对话，因此不能与 --chat 同时使用。</translation>
    </message>
    <message>
        <source>Say what to do: retort run &quot;PROMPT&quot;</source>
        <translation>请说明要做什么：retort run &quot;PROMPT&quot;</translation>
    </message>
</context>
<context>
    <name>retort::RunComparison</name>
    <message>
        <source>Line %1 is new: %2.</source>
        <translation>第 %1 行是新增的：%2。</translation>
    </message>
    <message>
        <source>Line %1 is missing: %2.</source>
        <translation>缺少第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Line %1 was %2 and is now %3.</source>
        <translation>第 %1 行原为 %2，现为 %3。</translation>
    </message>
    <message>
        <source>It succeeded this time, and had failed with %1.</source>
        <translation>这次成功了，之前因 %1 失败。</translation>
    </message>
    <message>
        <source>It failed this time, with %1.</source>
        <translation>这次因 %1 失败。</translation>
    </message>
    <message>
        <source>The error was %1 and is now %2.</source>
        <translation>错误原为 %1，现为 %2。</translation>
    </message>
    <message>
        <source>The error differs.</source>
        <translation>错误不一致。</translation>
    </message>
    <message>
        <source>The output differs.</source>
        <translation>输出不一致。</translation>
    </message>
    <message>
        <source>The result differs.</source>
        <translation>结果不一致。</translation>
    </message>
    <message>
        <source>Standard error differs.</source>
        <translation>标准错误输出不一致。</translation>
    </message>
    <message>
        <source>A page is no longer stored, so it was not compared.</source>
        <translation>有一个页面已不再存储，因此未比较。</translation>
    </message>
    <message>
        <source>A table, formula or page differs.</source>
        <translation>有表格、公式或页面不一致。</translation>
    </message>
    <message>
        <source>A table or array differs in the part that is not shown.</source>
        <translation>有表格或数组在未显示的部分不一致。</translation>
    </message>
    <message>
        <source>Of a table or array, only the part that is shown was compared.</source>
        <translation>有表格或数组只比较了显示的部分。</translation>
    </message>
    <message>
        <source>Of a long output, only the start and the end were compared.</source>
        <translation>有较长的输出只比较了开头和结尾。</translation>
    </message>
    <message>
        <source>The output differs in the part that was too long to keep.</source>
        <translation>输出在因过长而未保留的部分不一致。</translation>
    </message>
    <message>
        <source>More files differ.</source>
        <translation>还有其他文件不一致。</translation>
    </message>
    <message>
        <source>The file %1 is missing this time.</source>
        <translation>这次缺少文件 %1。</translation>
    </message>
    <message>
        <source>The file %1 is there only this time.</source>
        <translation>文件 %1 只在这次出现。</translation>
    </message>
    <message>
        <source>The file %1 differs.</source>
        <translation>文件 %1 不一致。</translation>
    </message>
    <message>
        <source>No version of %1 was kept, so only its size was compared.</source>
        <translation>未保留 %1 的版本，因此只比较了大小。</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) that contain a timestamp were not compared.</source>
        <translation>
            <numerusform>另有 %n 个记录了写入时间的文件未比较。</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of pictures was %1 and is now %2.</source>
        <translation>图片数量原为 %1，现为 %2。</translation>
    </message>
    <message>
        <source>Picture %1 differs.</source>
        <translation>第 %1 张图片不一致。</translation>
    </message>
    <message>
        <source>The file %1 differs, perhaps only in the time of writing that it holds.</source>
        <translation>文件 %1 不一致，可能只是其中记录的写入时间不同。</translation>
    </message>
    <message numerus="yes">
        <source>No difference was found, but %L1 of %n run(s) could not be compared in full.</source>
        <translation>
            <numerusform>未发现差异，但 %n 次运行中有 %L1 次无法完整比较。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay matches: %n run(s) gave the same output and files.</source>
        <translation>
            <numerusform>重放一致：%n 次运行得到了相同的输出和文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay differs in %L1 of %n run(s).</source>
        <translation>
            <numerusform>重放的 %n 次运行中有 %L1 次不一致。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::RunPictures</name>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
</context>
<context>
    <name>retort::RuntimeDownload</name>
    <message>
        <source>You can also install llama.cpp yourself, with llama-server on the PATH.</source>
        <translation>你也可以自行安装 llama.cpp，并将 llama-server 加入 PATH。</translation>
    </message>
    <message>
        <source>llama.cpp publishes no build for this kind of computer.</source>
        <translation>llama.cpp 未发布适用于此类计算机的构建版本。</translation>
    </message>
    <message>
        <source>RETORT_LLAMA_RELEASES is not a web address. Correct it, or unset it.</source>
        <translation>RETORT_LLAMA_RELEASES 不是网址。请更正或取消设置该变量。</translation>
    </message>
    <message>
        <source>%1 takes no more requests from this network for now. Try again in an hour.</source>
        <translation>%1 暂时不再接受来自此网络的请求。请一小时后重试。</translation>
    </message>
    <message>
        <source>%1 answered with status %2 when asked for llama.cpp.</source>
        <translation>请求 llama.cpp 时，%1 返回了状态码 %2。</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Check the network.</source>
        <translation>无法连接 %1：%2。请检查网络。</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2.</source>
        <translation>无法复制 %1：%2。</translation>
    </message>
    <message>
        <source>%1 does not offer %2.</source>
        <translation>%1 未提供 %2。</translation>
    </message>
    <message>
        <source>%1 gives no size or checksum for %2, so it cannot be verified.</source>
        <translation>%1 未提供 %2 的大小或校验和，因此无法校验。</translation>
    </message>
    <message>
        <source>%1 gives no secure address for %2.</source>
        <translation>%1 未提供 %2 的安全地址。</translation>
    </message>
    <message>
        <source>llama.cpp has not been offered yet. Look it up first.</source>
        <translation>尚未获取 llama.cpp 的下载信息。请先查询。</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions and the free space.</source>
        <translation>无法写入 %1。请检查其权限和可用空间。</translation>
    </message>
    <message>
        <source>llama.cpp could not be unpacked.</source>
        <translation>无法解压 llama.cpp。</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s archive has no llama-server.</source>
        <translation>llama.cpp 的压缩包中没有 llama-server。</translation>
    </message>
    <message>
        <source>it crashed or hung</source>
        <translation>它已崩溃或无响应</translation>
    </message>
    <message>
        <source>llama.cpp&apos;s build does not start on this computer (%1). On Linux it needs OpenSSL 3 and libgomp, and on Windows the folder vc-runtime that Retort&apos;s installer brings. A model server such as Ollama is another way to run a model.</source>
        <translation>llama.cpp 的构建版本无法在本机启动（%1）。它在 Linux 上需要 OpenSSL 3 和 libgomp，在 Windows 上需要 Retort 安装程序附带的 vc-runtime 文件夹。也可以用 Ollama 等模型服务器来运行模型。</translation>
    </message>
    <message>
        <source>%1 could not be replaced. Delete it, and try again.</source>
        <translation>无法替换 %1。请将其删除后重试。</translation>
    </message>
</context>
<context>
    <name>retort::RuntimeSupply</name>
    <message>
        <source>Going on with %1, because a faster build could not be had. %2</source>
        <translation>无法获取更快的版本，因此继续使用 %1。%2</translation>
    </message>
    <message>
        <source>its source, compiled here in a few minutes</source>
        <translation>其源代码（在本机编译，需几分钟）</translation>
    </message>
    <message>
        <source>llama.cpp could be neither downloaded nor compiled. Check the network; “packaging/dev llama” shows the whole log. It ended with: %1</source>
        <translation>llama.cpp 既无法下载也无法编译。请检查网络；“packaging/dev llama”可显示完整日志。日志结尾为：%1</translation>
    </message>
    <message>
        <source>Compiling llama.cpp for this processor. It takes some minutes, once: %1 %</source>
        <translation>正在为此处理器编译 llama.cpp。需要几分钟，仅此一次：%1 %</translation>
    </message>
</context>
<context>
    <name>retort::SampleTable</name>
    <message>
        <source>Sample rows</source>
        <translation>示例行</translation>
    </message>
</context>
<context>
    <name>retort::Sandbox</name>
    <message>
        <source>Windows has no built-in sandbox. Choose Docker Desktop, Podman or E2B, or choose to run code unconfined.</source>
        <translation>Windows 没有内置沙箱。请选择 Docker Desktop、Podman 或 E2B，或选择不隔离运行代码。</translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation>本地沙箱</translation>
    </message>
    <message>
        <source>Sandbox not chosen</source>
        <translation>未选择沙箱</translation>
    </message>
</context>
<context>
    <name>retort::SandboxChoice</name>
    <message>
        <source>Choose where code runs</source>
        <translation>选择代码的运行位置</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>A sandbox keeps the model&apos;s code away from your files and your network. New chats will use the same choice, and you can change it in the settings.</source>
        <translation>沙箱将模型的代码与你的文件和网络隔开。新对话将沿用此选择，你可以在设置中更改。</translation>
    </message>
    <message>
        <source>Use Docker or Podman</source>
        <translation>使用 Docker 或 Podman</translation>
    </message>
    <message>
        <source>Neither was found. Install Docker Desktop or Podman, start it, and then start Retort again.</source>
        <translation>两者均未找到。请安装并启动 Docker Desktop 或 Podman，然后重新启动 Retort。</translation>
    </message>
    <message>
        <source>%1 is installed. Its first run builds an image, which takes some minutes.</source>
        <translation>已安装 %1。首次运行时会构建镜像，需要几分钟。</translation>
    </message>
    <message>
        <source>Neither is installed yet.</source>
        <translation>两者均未安装。</translation>
    </message>
    <message>
        <source>In a container</source>
        <translation>在容器中运行</translation>
    </message>
    <message>
        <source>Docker Desktop or Podman runs the code on this computer. The code sees only a copy of the chat&apos;s files, and you are asked before it reaches the network.</source>
        <translation>Docker Desktop 或 Podman 在本机运行代码。代码只能访问对话文件的副本，联网前会先询问你。</translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation>E2B 密钥</translation>
    </message>
    <message>
        <source>Your E2B key</source>
        <translation>你的 E2B 密钥</translation>
    </message>
    <message>
        <source>Use E2B</source>
        <translation>使用 E2B</translation>
    </message>
    <message>
        <source>E2B needs a key. Copy one from your E2B account.</source>
        <translation>E2B 需要密钥。请从你的 E2B 账户中复制。</translation>
    </message>
    <message>
        <source>In the cloud</source>
        <translation>在云端运行</translation>
    </message>
    <message>
        <source>E2B runs the code on its servers, so there is nothing to install. It needs an account, gets the chat&apos;s files, and charges for the time.</source>
        <translation>E2B 在其服务器上运行代码，因此无需安装。它需要账户，会收到对话的文件，并按时长收费。</translation>
    </message>
    <message>
        <source>Code can read, change and send anything that you can.</source>
        <translation>凡是你能读取、更改和发送的内容，代码也都可以。</translation>
    </message>
    <message>
        <source>Use no sandbox…</source>
        <translation>不使用沙箱…</translation>
    </message>
    <message>
        <source>Run code without a sandbox?</source>
        <translation>要在没有沙箱的情况下运行代码吗？</translation>
    </message>
    <message>
        <source>Code will run as you, with all your files and your network. A model can be misled by a file or a web page into writing harmful code, and the allow-list is only a check, not a barrier. Read the code before you run it.</source>
        <translation>代码将以你的身份运行，可使用你的所有文件和网络。模型可能被文件或网页误导而写出有害代码，而允许列表只是一项检查，并非屏障。请在运行前阅读代码。</translation>
    </message>
    <message>
        <source>Run code without a sandbox</source>
        <translation>不使用沙箱运行代码</translation>
    </message>
    <message>
        <source>Without a sandbox</source>
        <translation>不使用沙箱</translation>
    </message>
    <message>
        <source>Needs neither Docker nor an account. Retort asks before every run, and checks Python against an allow-list of analysis packages.</source>
        <translation>无需 Docker 或账户。Retort 在每次运行前都会询问，并按分析类软件包的允许列表检查 Python。</translation>
    </message>
</context>
<context>
    <name>retort::SandboxForm</name>
    <message>
        <source>Copy files in and out instead of mounting them</source>
        <translation>以复制而非挂载的方式传入和传出文件</translation>
    </message>
    <message>
        <source>Read-only folders</source>
        <translation>只读文件夹</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Retort&apos;s own; or an interpreter or virtual environment</source>
        <translation>Retort 专用；或指定解释器、虚拟环境</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>E2B key</source>
        <translation>E2B 密钥</translation>
    </message>
    <message>
        <source>The stored one, else E2B_API_KEY</source>
        <translation>已存储的密钥，否则使用 E2B_API_KEY</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Choose a folder that code may read</source>
        <translation>选择允许代码读取的文件夹</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Code may read</source>
        <translation>代码可读取</translation>
    </message>
    <message>
        <source>Test the sandbox</source>
        <translation>测试沙箱</translation>
    </message>
    <message>
        <source>Not tested yet.</source>
        <translation>尚未测试。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Testing the sandbox…</source>
        <translation>正在测试沙箱…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>It works here: %1.</source>
        <translation>可在此处正常使用：%1。</translation>
    </message>
</context>
<context>
    <name>retort::SandboxPrompt</name>
    <message>
        <source>Windows has no built-in sandbox. No code runs until you choose where it should.</source>
        <translation>Windows 没有内置沙箱。在你选择运行位置之前，不会运行任何代码。</translation>
    </message>
    <message>
        <source>Choose a sandbox…</source>
        <translation>选择沙箱…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>retort::SandboxStart</name>
    <message>
        <source>Warning: host mode is unconfined. Code can read and change your files and use the network, as you can.</source>
        <translation>警告：主机模式没有隔离。代码可以像你一样读取和更改你的文件并使用网络。</translation>
    </message>
</context>
<context>
    <name>retort::SavingService</name>
    <message>
        <source>They were saved with %1, and the sandbox has %2.</source>
        <translation>它们是用 %1 保存的，而沙箱中是 %2。</translation>
    </message>
    <message>
        <source>Their saved copy is damaged.</source>
        <translation>其保存的副本已损坏。</translation>
    </message>
    <message>
        <source>The cells left %1 open, which is not the workspace&apos;s own file.</source>
        <translation>单元格未关闭 %1，而它不是工作区本身的文件。</translation>
    </message>
    <message>
        <source>Loading them failed: %1.</source>
        <translation>加载失败：%1。</translation>
    </message>
    <message>
        <source>These did not come back: %1. %2</source>
        <translation>这些未能恢复：%1。%2</translation>
    </message>
    <message>
        <source>The sandbox did not load them.</source>
        <translation>沙箱未加载它们。</translation>
    </message>
</context>
<context>
    <name>retort::ScratchSheet</name>
    <message>
        <source>Scratch code</source>
        <translation>草稿区代码</translation>
    </message>
    <message>
        <source>Your own code, run in this chat&apos;s sandbox.</source>
        <translation>你自己的代码，在此对话的沙箱中运行。</translation>
    </message>
</context>
<context>
    <name>retort::SeatbeltSandbox</name>
    <message>
        <source>On macOS, code can learn the names of this computer and its accounts, and whether a file that it names exists.</source>
        <translation>在 macOS 上，代码可以获知本机及其账户的名称，以及它所指定的文件是否存在。</translation>
    </message>
    <message>
        <source>macOS cannot hold code to some of the cores, so that limit is only a hint to libraries.</source>
        <translation>macOS 无法将代码限制在部分核心上，因此该上限只是对库的提示。</translation>
    </message>
    <message>
        <source>The sandbox could not open a port for its proxy: %1</source>
        <translation>沙箱无法为其代理打开端口：%1</translation>
    </message>
</context>
<context>
    <name>retort::SentLog</name>
    <message>
        <source>This request is no longer kept.</source>
        <translation>此请求已不再保留。</translation>
    </message>
</context>
<context>
    <name>retort::ServeCommand</name>
    <message>
        <source>serve takes options only, not “%1”.</source>
        <translation>serve 只接受选项，不接受“%1”。</translation>
    </message>
    <message>
        <source>Each caller gets a chat and a sandbox of its own, so serve takes neither --chat nor --e2b-id.</source>
        <translation>每个调用方都有各自的对话和沙箱，因此 serve 不接受 --chat 和 --e2b-id。</translation>
    </message>
    <message>
        <source>Cannot read %1, which --attach names.</source>
        <translation>无法读取 --attach 指定的 %1。</translation>
    </message>
    <message>
        <source>No model is set up. Set FOUNDRY_PROJECT_ENDPOINT or a key such as OPENAI_API_KEY, or name a server with --base-url.</source>
        <translation>尚未设置模型。请设置 FOUNDRY_PROJECT_ENDPOINT 或 OPENAI_API_KEY 等密钥，或用 --base-url 指定服务器。</translation>
    </message>
    <message>
        <source>The built-in model is not downloaded. Run “retort setup” first, or name a .gguf file.</source>
        <translation>内置模型尚未下载。请先运行“retort setup”，或指定 .gguf 文件。</translation>
    </message>
    <message>
        <source>Azure needs an address. Set FOUNDRY_PROJECT_ENDPOINT or AZURE_OPENAI_ENDPOINT.</source>
        <translation>Azure 需要地址。请设置 FOUNDRY_PROJECT_ENDPOINT 或 AZURE_OPENAI_ENDPOINT。</translation>
    </message>
    <message>
        <source>No code will run, because --yes was not given.</source>
        <translation>未指定 --yes，因此不会运行任何代码。</translation>
    </message>
    <message>
        <source>Warning: host mode is unconfined. Callers can run code on this machine.</source>
        <translation>警告：主机模式没有隔离。调用方可以在本机上运行代码。</translation>
    </message>
    <message>
        <source>Warning: with --no-auth, whoever can reach this port can use the agent.</source>
        <translation>警告：使用 --no-auth 时，任何能访问此端口的人都可以使用智能体。</translation>
    </message>
    <message>
        <source>Warning: this is plain HTTP, so the token crosses the network unencrypted.</source>
        <translation>警告：当前为明文 HTTP，令牌在网络中传输时不加密。</translation>
    </message>
    <message>
        <source>Token: %1</source>
        <translation>令牌：%1</translation>
    </message>
    <message>
        <source>Serving %1 at %2</source>
        <translation>正在 %2 上提供 %1 服务</translation>
    </message>
</context>
<context>
    <name>retort::ServedTurn</name>
    <message>
        <source>Cannot store %1: %2</source>
        <translation>无法存储 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::ServerAddress</name>
    <message>
        <source>Give the server&apos;s address, starting with https:// or http://.</source>
        <translation>请输入以 https:// 或 http:// 开头的服务器地址。</translation>
    </message>
    <message>
        <source>Take the password out of the address, which is stored as plain text. Give it as the key.</source>
        <translation>地址以明文存储，请从中移除密码，改为填入密钥。</translation>
    </message>
</context>
<context>
    <name>retort::ServerFault</name>
    <message>
        <source>It said: “%1”</source>
        <translation>返回信息：“%1”</translation>
    </message>
    <message>
        <source>%1 needs a key.</source>
        <translation>%1 需要密钥。</translation>
    </message>
    <message>
        <source>Add one in the settings or the environment.</source>
        <translation>请在设置或环境变量中添加。</translation>
    </message>
    <message>
        <source>%1 did not accept the key.</source>
        <translation>%1 不接受该密钥。</translation>
    </message>
    <message>
        <source>Check the key in the settings or the environment.</source>
        <translation>请检查设置或环境变量中的密钥。</translation>
    </message>
    <message>
        <source>The account at %1 has no credit left.</source>
        <translation>%1 的账户余额已用完。</translation>
    </message>
    <message>
        <source>Add credit there, or choose another model.</source>
        <translation>请充值，或选择其他模型。</translation>
    </message>
    <message>
        <source>%1 needs to know which workspace this key is used in.</source>
        <translation>%1 需要知道此密钥用于哪个工作区。</translation>
    </message>
    <message>
        <source>%1 did not accept the workspace ID.</source>
        <translation>%1 未接受该工作区 ID。</translation>
    </message>
    <message>
        <source>Give the workspace&apos;s ID in the model&apos;s settings, with --anthropic-workspace, or in ANTHROPIC_WORKSPACE_ID.</source>
        <translation>请在模型设置中、通过 --anthropic-workspace 或在 ANTHROPIC_WORKSPACE_ID 中指定工作区 ID。</translation>
    </message>
    <message>
        <source>The account at %1 has too little credit for this request.</source>
        <translation>%1 的账户余额不足以完成此请求。</translation>
    </message>
    <message>
        <source>The account at %1 has no quota left for this model today.</source>
        <translation>%1 的账户今天已用完此模型的配额。</translation>
    </message>
    <message>
        <source>Raise the quota there, or choose another model.</source>
        <translation>请在该处提高配额，或选择其他模型。</translation>
    </message>
    <message>
        <source>%1 is limiting requests.</source>
        <translation>%1 正在限制请求频率。</translation>
    </message>
    <message>
        <source>Wait a little, then try again.</source>
        <translation>请稍候再试。</translation>
    </message>
    <message>
        <source>%1 has too little memory for this model.</source>
        <translation>%1 的内存不足以运行此模型。</translation>
    </message>
    <message>
        <source>Choose a smaller model, or a smaller context on that server.</source>
        <translation>请选择更小的模型，或减小该服务器上的上下文。</translation>
    </message>
    <message>
        <source>The chat is too long for the model.</source>
        <translation>对话过长，超出了模型的处理范围。</translation>
    </message>
    <message>
        <source>Lower the context size, or start a new chat.</source>
        <translation>请减小上下文，或开始新对话。</translation>
    </message>
    <message>
        <source>The content filter at %1 refused the request.</source>
        <translation>%1 的内容过滤器拒绝了请求。</translation>
    </message>
    <message>
        <source>Word the request differently, or choose another model.</source>
        <translation>请换一种说法，或选择其他模型。</translation>
    </message>
    <message>
        <source>%1 does not take the reasoning effort “%2” with this model.</source>
        <translation>%1 不接受此模型使用推理强度“%2”。</translation>
    </message>
    <message>
        <source>Choose another effort, or the default.</source>
        <translation>请选择其他强度或默认值。</translation>
    </message>
    <message>
        <source>%1 does not take these pictures with this model.</source>
        <translation>使用此模型时，%1 不接受这些图片。</translation>
    </message>
    <message>
        <source>Turn pictures off in the model&apos;s settings.</source>
        <translation>请在模型设置中关闭图片。</translation>
    </message>
    <message>
        <source>%1 does not take tools with this model.</source>
        <translation>使用此模型时，%1 不接受工具。</translation>
    </message>
    <message>
        <source>Use the fences mode, or choose another model.</source>
        <translation>请使用围栏代码块（fences）模式，或选择其他模型。</translation>
    </message>
    <message>
        <source>%1 has no such model for you.</source>
        <translation>%1 没有可供你使用的该模型。</translation>
    </message>
    <message>
        <source>Check the model&apos;s name.</source>
        <translation>请检查模型名称。</translation>
    </message>
    <message>
        <source>%1 denied access.</source>
        <translation>%1 拒绝访问。</translation>
    </message>
    <message>
        <source>Check that the key may use this model.</source>
        <translation>请检查该密钥是否有权使用此模型。</translation>
    </message>
    <message>
        <source>%1 has no such model or address.</source>
        <translation>%1 没有此模型或地址。</translation>
    </message>
    <message>
        <source>%1 did not answer as a model server does.</source>
        <translation>%1 的响应不像模型服务器。</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1 出错，状态码为 %2。</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>%1 reported an error.</source>
        <translation>%1 报告了错误。</translation>
    </message>
    <message>
        <source>%1 refused the request with status %2.</source>
        <translation>%1 拒绝了请求，状态码为 %2。</translation>
    </message>
    <message>
        <source>%1 redirects to “%2”. Retort follows no redirect, so that a key stays with its server. If you trust that address, use it in the base URL.</source>
        <translation>%1 重定向到“%2”。为确保密钥只发往对应的服务器，Retort 不跟随重定向。如果你信任该地址，请将其用作基础 URL。</translation>
    </message>
    <message>
        <source>The server asks for a pause of %1 minutes.</source>
        <translation>服务器要求暂停 %1 分钟。</translation>
    </message>
    <message>
        <source>Check the base URL, which usually ends in /v1.</source>
        <translation>请检查基础 URL，它通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>Check the provider, the base URL and the model&apos;s name.</source>
        <translation>请检查提供商、基础 URL 和模型名称。</translation>
    </message>
    <message>
        <source>The model wrote a call that %1 could not read (%2).</source>
        <translation>模型写出了 %1 无法解析的调用（%2）。</translation>
    </message>
    <message>
        <source>Try again, use the fences mode, or choose another model.</source>
        <translation>请重试、使用围栏代码块（fences）模式，或选择其他模型。</translation>
    </message>
    <message>
        <source>The model at %1 declined to answer (%2).</source>
        <translation>%1 的模型拒绝回答（%2）。</translation>
    </message>
    <message>
        <source>%1 broke off the reply (%2).</source>
        <translation>%1 中断了回复（%2）。</translation>
    </message>
    <message>
        <source>Check the server&apos;s certificate, and whether it speaks https or http.</source>
        <translation>请检查服务器的证书，以及它使用的是 https 还是 http。</translation>
    </message>
    <message>
        <source>Check the system&apos;s proxy settings.</source>
        <translation>请检查系统代理设置。</translation>
    </message>
    <message>
        <source>Start the model server, or correct the base URL.</source>
        <translation>请启动模型服务器，或更正基础 URL。</translation>
    </message>
    <message>
        <source>Check the network connection and the base URL.</source>
        <translation>请检查网络连接和基础 URL。</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
</context>
<context>
    <name>retort::ServerLaunch</name>
    <message>
        <source>It is reached by URL, and only servers with a command are supported.</source>
        <translation>它通过 URL 访问，而目前仅支持通过命令启动的服务器。</translation>
    </message>
    <message>
        <source>Its folder %1 does not exist.</source>
        <translation>其文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is one of Retort&apos;s own keys, which no server gets. Use another variable.</source>
        <translation>%1 是 Retort 自用的密钥，不会提供给任何服务器。请使用其他变量。</translation>
    </message>
    <message>
        <source>The variable %1 is not set. Set it, and start Retort again.</source>
        <translation>未设置变量 %1。请设置后重新启动 Retort。</translation>
    </message>
    <message>
        <source>The program %1 was not found, or may not be run.</source>
        <translation>未找到程序 %1，或无权运行。</translation>
    </message>
    <message>
        <source>%1 is a batch file, which cannot be given an argument with a line break.</source>
        <translation>%1 是批处理文件，无法向其传递含换行符的参数。</translation>
    </message>
    <message>
        <source>%1 is in a chat&apos;s workspace, where code could change it. Move the server elsewhere.</source>
        <translation>%1 位于某个对话的工作区中，可能被代码更改。请将服务器移到别处。</translation>
    </message>
</context>
<context>
    <name>retort::SettingsDialog</name>
    <message>
        <source>tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>This chat&apos;s settings</source>
        <translation>此对话的设置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>By calling a tool</source>
        <translation>通过调用工具</translation>
    </message>
    <message>
        <source>In Markdown fences (for models without tools)</source>
        <translation>使用 Markdown 围栏代码块（适用于不支持工具的模型）</translation>
    </message>
    <message>
        <source>Proposes code</source>
        <translation>代码提议方式</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>上下文大小</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Disk use</source>
        <translation>磁盘用量</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Allow-list</source>
        <translation>允许列表</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>For this chat only.</source>
        <translation>仅适用于此对话。</translation>
    </message>
    <message>
        <source>For new chats. The open chat gets the model too.</source>
        <translation>适用于新对话。当前对话也会改用该模型。</translation>
    </message>
</context>
<context>
    <name>retort::SettingsFlow</name>
    <message>
        <source>Add and use in this chat</source>
        <translation>添加并用于此对话</translation>
    </message>
</context>
<context>
    <name>retort::SetupCommand</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Python and the analysis packages are in %1</source>
        <translation>Python 和分析软件包位于 %1</translation>
    </message>
    <message>
        <source>The database drivers are installed.</source>
        <translation>数据库驱动程序已安装。</translation>
    </message>
    <message>
        <source>The document viewer is installed.</source>
        <translation>文档查看器已安装。</translation>
    </message>
    <message>
        <source>The PDF writer is installed.</source>
        <translation>PDF 生成器已安装。</translation>
    </message>
    <message>
        <source>The chart renderer is installed.</source>
        <translation>图表渲染器已安装。</translation>
    </message>
    <message>
        <source>The local model is %1</source>
        <translation>本地模型为 %1</translation>
    </message>
    <message>
        <source>The local model was not downloaded. “retort setup --yes” gets it.</source>
        <translation>未下载本地模型。可用“retort setup --yes”获取。</translation>
    </message>
</context>
<context>
    <name>retort::SheetTabs</name>
    <message>
        <source>Scratch</source>
        <translation>草稿区</translation>
    </message>
    <message>
        <source>Scratch %1</source>
        <translation>草稿 %1</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>The tab&apos;s name:</source>
        <translation>标签页名称：</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Close “%1”?</source>
        <translation>关闭“%1”吗？</translation>
    </message>
    <message>
        <source>Your unsaved changes are lost. The file stays as it is.</source>
        <translation>未保存的更改将会丢失。文件保持不变。</translation>
    </message>
    <message>
        <source>Your changes to its cells are lost. Its file stays as it is.</source>
        <translation>你对其单元格的更改将丢失。其文件保持不变。</translation>
    </message>
    <message>
        <source>Its code is lost, except for what was run, which stays in the history.</source>
        <translation>其中的代码将丢失，但运行过的代码仍保留在历史记录中。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>retort::SideLane</name>
    <message>
        <source>Not run. %1</source>
        <translation>未运行。%1</translation>
    </message>
    <message>
        <source>Not run: stopped before it began.</source>
        <translation>未运行：开始前已停止。</translation>
    </message>
</context>
<context>
    <name>retort::SqlWords</name>
    <message>
        <source>database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>table</source>
        <translation>表</translation>
    </message>
</context>
<context>
    <name>retort::Standing</name>
    <message>
        <source>The skills are: %1.</source>
        <translation>现有技能：%1。</translation>
    </message>
    <message>
        <source>No approved skill is named “%1”.</source>
        <translation>没有名为“%1”的已批准技能。</translation>
    </message>
    <message>
        <source>Read the skill %1</source>
        <translation>读取技能 %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %n file(s)</source>
        <translation>
            <numerusform>更改 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Change a file</source>
        <translation>更改文件</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
</context>
<context>
    <name>retort::StartTrouble</name>
    <message>
        <source>Open read-only</source>
        <translation>仅读取</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The settings are damaged</source>
        <translation>设置已损坏</translation>
    </message>
    <message>
        <source>Retort can keep that file under another name and start with the default settings. Your chats are not touched.</source>
        <translation>Retort 可以将该文件改名保留，并以默认设置启动。你的对话不受影响。</translation>
    </message>
    <message>
        <source>Start with the defaults</source>
        <translation>以默认设置启动</translation>
    </message>
    <message>
        <source>The history is damaged</source>
        <translation>历史记录已损坏</translation>
    </message>
    <message>
        <source>Parts of %1 cannot be read, so nothing more is written to it.</source>
        <translation>%1 的部分内容无法读取，因此不再向其写入任何内容。</translation>
    </message>
    <message>
        <source>A repair copies all that can be read into a new history, and keeps the damaged files. If you have a backup, you can quit and put that in its place instead.</source>
        <translation>修复会将所有可读取的内容复制到新的历史记录中，并保留损坏的文件。如果你有备份，也可以退出并用备份替换。</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Retort cannot start</source>
        <translation>Retort 无法启动</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>正在修复…</translation>
    </message>
    <message>
        <source>Retort can start now</source>
        <translation>Retort 现在可以启动了</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>retort::StatusBar</name>
    <message>
        <source>Loading the earlier messages…</source>
        <translation>正在加载较早的消息…</translation>
    </message>
    <message>
        <source>The sandbox starts when it is needed</source>
        <translation>沙箱将在需要时启动</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>正在启动沙箱…</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Last request: %L1 of %L2 tokens</source>
        <translation>上次请求：%L1/%L2 词元</translation>
    </message>
    <message>
        <source>Whole chat: %L1 of %L2</source>
        <translation>整个对话：%L1/%L2</translation>
    </message>
    <message>
        <source>Whole chat: %L1</source>
        <translation>整个对话：%L1</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>The last request and reply against the model&apos;s context, then all requests of this chat.
Of those tokens, %L1 came from the server&apos;s cache.</source>
        <translation>前者是最近一次请求和回复占模型上下文的用量，后者是此对话所有请求的用量。
其中 %L1 个词元来自服务器缓存。</translation>
    </message>
</context>
<context>
    <name>retort::StoragePage</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>The selected chats…</source>
        <translation>所选对话…</translation>
    </message>
    <message>
        <source>Past the limit, Retort tells you. It deletes nothing unless you ask.</source>
        <translation>超过上限时 Retort 会提醒你。除非你要求，否则不会删除任何内容。</translation>
    </message>
    <message>
        <source>Disk limit</source>
        <translation>磁盘用量上限</translation>
    </message>
    <message>
        <source>Disk use of each chat</source>
        <translation>各对话的磁盘用量</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总计</translation>
    </message>
    <message numerus="yes">
        <source>Chats that are not pinned and have not been used for %n day(s)</source>
        <translation>
            <numerusform>未置顶且已 %n 天未使用的对话</numerusform>
        </translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Free space by deleting</source>
        <translation>删除以下内容以释放空间</translation>
    </message>
    <message>
        <source>Old file versions…</source>
        <translation>旧文件版本…</translation>
    </message>
    <message>
        <source>Chats&apos; packages…</source>
        <translation>对话的软件包…</translation>
    </message>
    <message>
        <source>Old chats…</source>
        <translation>旧对话…</translation>
    </message>
    <message>
        <source>Chats take %1</source>
        <translation>对话占用 %1</translation>
    </message>
    <message>
        <source>Old chats (%1)…</source>
        <translation>旧对话（%1）…</translation>
    </message>
    <message>
        <source>Old file versions (%1)…</source>
        <translation>旧文件版本（%1）…</translation>
    </message>
    <message>
        <source>Chats&apos; packages (%1)…</source>
        <translation>对话的软件包（%1）…</translation>
    </message>
    <message>
        <source>Delete old file versions?</source>
        <translation>要删除旧文件版本吗？</translation>
    </message>
    <message>
        <source>Delete the packages that chats have installed?</source>
        <translation>要删除各对话安装的软件包吗？</translation>
    </message>
    <message>
        <source>Files that code has overwritten or deleted can then no longer be seen or restored, so old runs may no longer be undone, rewound to or replayed. Current files, attachments and the pictures in chats stay.</source>
        <translation>之后将无法查看或恢复被代码覆盖或删除的文件，因此旧的运行可能无法再撤销、回退或重放。当前文件、附件和对话中的图片会保留。</translation>
    </message>
    <message>
        <source>A chat that needs one offers to install it again. Chats whose sandbox is running keep theirs.</source>
        <translation>对话需要某个软件包时会提示重新安装。沙箱正在运行的对话会保留其软件包。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>Their messages and their files are deleted permanently. Folders that you opened stay.</source>
        <translation>其消息和文件将被永久删除。你打开的文件夹会保留。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n chat(s)?</source>
        <translation>
            <numerusform>要删除 %n 个对话吗？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::StoredChat</name>
    <message>
        <source>This chat is open in another Retort. Close it there, then open it again.</source>
        <translation>此对话已在另一个 Retort 中打开。请先在那里关闭，再重新打开。</translation>
    </message>
    <message>
        <source>Cannot write in %1. The disk may be full or read-only. Free some space, or make it writable.</source>
        <translation>无法写入 %1。磁盘可能已满或为只读。请释放一些空间，或将其设为可写。</translation>
    </message>
</context>
<context>
    <name>retort::SupervisorLink</name>
    <message>
        <source>The sandbox sent %1, so it was ended.</source>
        <translation>沙箱发送了%1，已被终止。</translation>
    </message>
    <message>
        <source>The sandbox stopped answering, so it was ended.</source>
        <translation>沙箱停止响应，已被终止。</translation>
    </message>
</context>
<context>
    <name>retort::TableFooter</name>
    <message>
        <source>Show more rows</source>
        <translation>显示更多行</translation>
    </message>
    <message>
        <source>Copies the first %L1 rows. The grid copies more.</source>
        <translation>复制前 %L1 行。在表格视图中可复制更多。</translation>
    </message>
    <message>
        <source>As cells, for a spreadsheet or a document</source>
        <translation>复制为单元格，可用于电子表格或文档</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>复制表格</translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation>在表格视图中打开</translation>
    </message>
    <message>
        <source>Shows %1 as it is now</source>
        <translation>显示 %1 的当前内容</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>没有行</translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation>前 %L1 行，共 %L2 行</translation>
    </message>
    <message>
        <source>%L1 of %L2 columns</source>
        <translation>%L1 列，共 %L2 列</translation>
    </message>
</context>
<context>
    <name>retort::TeamForm</name>
    <message>
        <source>Add agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>按顺序</translation>
    </message>
    <message>
        <source>I pick the speaker</source>
        <translation>由我选择发言者</translation>
    </message>
    <message>
        <source>An admin picks</source>
        <translation>由管理员选择</translation>
    </message>
    <message>
        <source>Speaks</source>
        <translation>发言</translation>
    </message>
    <message>
        <source>Writes code</source>
        <translation>编写代码</translation>
    </message>
    <message>
        <source>Reviews code</source>
        <translation>审查代码</translation>
    </message>
    <message>
        <source>Picks the speaker</source>
        <translation>选择发言者</translation>
    </message>
    <message>
        <source>The chat&apos;s own, or a profile or model name</source>
        <translation>对话所用的模型，或配置方案名称、模型名称</translation>
    </message>
    <message>
        <source>What the others are told about this agent</source>
        <translation>向其他智能体介绍此智能体的内容</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>团队名称</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>发言顺序</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>轮数上限</translation>
    </message>
    <message>
        <source>Word for “done”</source>
        <translation>表示“完成”的词</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The most turns that the agents take for one message.</source>
        <translation>智能体针对一条消息最多发言的轮数。</translation>
    </message>
    <message>
        <source>An agent says this when the task is done.</source>
        <translation>任务完成时，智能体会说出此词。</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Agent name</source>
        <translation>智能体名称</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>智能体 %1</translation>
    </message>
</context>
<context>
    <name>retort::TeamRules</name>
    <message numerus="yes">
        <source>Stopped at the team&apos;s limit of %n round(s).</source>
        <translation>
            <numerusform>已达到团队 %n 轮的上限，已停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Who speaks next?</source>
        <translation>下一位由谁发言？</translation>
    </message>
    <message>
        <source>The team has no agent that speaks. Edit the team.</source>
        <translation>团队中没有可发言的智能体。请编辑团队。</translation>
    </message>
    <message>
        <source>%1 has finished this task. Reply, or go on.</source>
        <translation>%1 已完成此任务。请回复或继续。</translation>
    </message>
    <message>
        <source>Reply to %1, or let it go on.</source>
        <translation>回复 %1，或让其继续。</translation>
    </message>
    <message>
        <source>%1 has reached the limit of requests. Reply, or let it go on.</source>
        <translation>%1 已达到请求数上限。请回复，或让其继续。</translation>
    </message>
    <message>
        <source>Not run: the same message ended the task.</source>
        <translation>未运行：同一条消息已结束任务。</translation>
    </message>
    <message>
        <source>Begin.</source>
        <translation>开始。</translation>
    </message>
</context>
<context>
    <name>retort::Terminal</name>
    <message>
        <source>Your reply (Enter goes on, “exit” ends): </source>
        <translation>你的回复（按 Enter 继续，输入“exit”结束）： </translation>
    </message>
    <message>
        <source>A number or a name (Enter for %1, “exit” ends): </source>
        <translation>编号或名称（按 Enter 选择 %1，输入“exit”结束）： </translation>
    </message>
    <message>
        <source>Cannot write a file to edit: %1</source>
        <translation>无法写入供编辑的文件：%1</translation>
    </message>
    <message>
        <source>Cannot start %1. Set EDITOR to your editor.</source>
        <translation>无法启动 %1。请将 EDITOR 设为你的编辑器。</translation>
    </message>
</context>
<context>
    <name>retort::TerminalChat</name>
    <message>
        <source>Name it with --work-dir.</source>
        <translation>请用 --work-dir 指定。</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>任务 %1：%2</translation>
    </message>
    <message>
        <source>To let code read one: --allow-file FILE</source>
        <translation>要允许代码读取某个文件：--allow-file 文件</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>This writes to %1, and cannot be undone. Send it? [y]es or [n]o </source>
        <translation>此操作会写入 %1，且无法撤销。要发送吗？[y]是或[n]否 </translation>
    </message>
    <message>
        <source>To allow it: --allow-host %1</source>
        <translation>如需允许：--allow-host %1</translation>
    </message>
    <message>
        <source>In host mode, code is checked against the allow-list unless you give --no-validate.</source>
        <translation>在主机模式下，除非指定 --no-validate，代码都会按允许列表检查。</translation>
    </message>
    <message>
        <source>To let code change files that cannot be kept: --allow-unkept</source>
        <translation>要允许代码更改无法保留版本的文件：--allow-unkept</translation>
    </message>
    <message>
        <source>The output was cut. More of it is in %1</source>
        <translation>输出已截断。更多内容见 %1</translation>
    </message>
</context>
<context>
    <name>retort::TerminalReplay</name>
    <message>
        <source>--%1 does not go with this command, which uses a fresh workspace and sandbox.</source>
        <translation>--%1 不能用于此命令，因为它使用全新的工作区和沙箱。</translation>
    </message>
    <message>
        <source>The chat&apos;s code reached these hosts, which stay closed without --reopen-hosts: %1</source>
        <translation>对话的代码访问过这些主机，不指定 --reopen-hosts 则不会开放：%1</translation>
    </message>
    <message>
        <source>The chat&apos;s code reached these hosts: %1. Reopen them? [y/N]</source>
        <translation>对话的代码访问过这些主机：%1。要重新开放吗？[y/N]</translation>
    </message>
</context>
<context>
    <name>retort::TextDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>No result: %1</source>
        <translation>无结果：%1</translation>
    </message>
    <message>
        <source>%1 of %2, %L3 s</source>
        <translation>%2 的 %1，%L3 秒</translation>
    </message>
    <message>
        <source>Arguments: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Allow this write</source>
        <translation>允许此次写入</translation>
    </message>
    <message>
        <source>Undo cannot take this back.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>Write to %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>The chat from here on is kept as another version. Files stay as they are.</source>
        <translation>从此处起的对话将保留为另一个版本。文件保持不变。</translation>
    </message>
    <message>
        <source>Edit the message</source>
        <translation>编辑消息</translation>
    </message>
</context>
<context>
    <name>retort::TextFile</name>
    <message>
        <source>%1 is a link, and no link is followed</source>
        <translation>%1 是链接，而链接不会被跟随</translation>
    </message>
    <message>
        <source>%1 is no ordinary file</source>
        <translation>%1 不是普通文件</translation>
    </message>
    <message>
        <source>%1 is no folder</source>
        <translation>%1 不是文件夹</translation>
    </message>
    <message>
        <source>it is larger than %L1 KiB</source>
        <translation>它大于 %L1 KiB</translation>
    </message>
</context>
<context>
    <name>retort::TextReporter</name>
    <message>
        <source>Chat %1, working in %2</source>
        <translation>对话 %1，工作区为 %2</translation>
    </message>
    <message>
        <source>[hint] %1</source>
        <translation>[提示] %1</translation>
    </message>
    <message>
        <source>[tool] %1</source>
        <translation>[工具] %1</translation>
    </message>
    <message>
        <source>[query] %1</source>
        <translation>[查询] %1</translation>
    </message>
    <message>
        <source>[data] %1</source>
        <translation>[数据] %1</translation>
    </message>
    <message>
        <source>The interpreter was restarted. Only variables that were saved before this run come back.</source>
        <translation>解释器已重启。只有此次运行前保存的变量会恢复。</translation>
    </message>
    <message>
        <source>[picture] %1</source>
        <translation>[图片] %1</translation>
    </message>
    <message>
        <source>This chat has used %L1 tokens.</source>
        <translation>此对话已使用 %L1 个词元。</translation>
    </message>
</context>
<context>
    <name>retort::Toasts</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>retort::ToolHub</name>
    <message>
        <source>It was changed or removed in the settings.</source>
        <translation>它已在设置中被更改或移除。</translation>
    </message>
    <message>
        <source>It was restarted.</source>
        <translation>它已重启。</translation>
    </message>
    <message>
        <source>There is no tool “%1”, nor any other.</source>
        <translation>没有工具“%1”，也没有其他工具。</translation>
    </message>
    <message>
        <source>There is no tool “%1”. Use one of: %2.</source>
        <translation>没有工具“%1”。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>Tool server “%1”: %2</source>
        <translation>工具服务器“%1”：%2</translation>
    </message>
    <message>
        <source>The tool&apos;s server was changed or removed in the settings.</source>
        <translation>工具服务器已在设置中被更改或移除。</translation>
    </message>
    <message>
        <source>There are more than %1 servers.</source>
        <translation>服务器超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>retort::ToolRules</name>
    <message>
        <source>Give the server a name.</source>
        <translation>请为服务器命名。</translation>
    </message>
    <message>
        <source>There is already a server called “%1”.</source>
        <translation>已有名为“%1”的服务器。</translation>
    </message>
    <message>
        <source>One value looks like a secret, and settings keep none.
Write %1 in its place, and set that variable.</source>
        <translation>有一个值看似机密信息，而设置中不保存机密信息。
请改写为 %1，并设置该变量。</translation>
    </message>
    <message>
        <source>“%1” was left out, because it is reached by URL.</source>
        <translation>已略去“%1”，因为它通过 URL 访问。</translation>
    </message>
    <message>
        <source>This replaces your server of that name.</source>
        <translation>这将替换你的同名服务器。</translation>
    </message>
    <message>
        <source>Secrets were not stored. Set these variables and start Retort again: %1</source>
        <translation>未存储机密信息。请设置以下变量后重新启动 Retort：%1</translation>
    </message>
    <message>
        <source>The file has no server with a command.</source>
        <translation>文件中没有通过命令启动的服务器。</translation>
    </message>
    <message>
        <source>The file&apos;s commands are too long to show. Import fewer at a time.</source>
        <translation>文件中的命令过长，无法显示。请减少单次导入的数量。</translation>
    </message>
    <message>
        <source>There can be at most %1 servers.</source>
        <translation>最多只能有 %1 个服务器。</translation>
    </message>
</context>
<context>
    <name>retort::ToolServerDialog</name>
    <message>
        <source>Offer its tools</source>
        <translation>提供其工具</translation>
    </message>
    <message>
        <source>Add a tool server</source>
        <translation>添加工具服务器</translation>
    </message>
    <message>
        <source>Edit a tool server</source>
        <translation>编辑工具服务器</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The command runs on this computer with your rights.</source>
        <translation>该命令将以你的权限在本机上运行。</translation>
    </message>
    <message>
        <source>For a secret, write ${NAME} and set that variable before you start Retort.</source>
        <translation>对于机密信息，请写成 ${NAME}，并在启动 Retort 前设置该变量。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Write each variable on a line of its own, as NAME=value.</source>
        <translation>每行写一个变量，格式为 NAME=value。</translation>
    </message>
</context>
<context>
    <name>retort::ToolService</name>
    <message>
        <source>The code stopped waiting for it.</source>
        <translation>代码已不再等待。</translation>
    </message>
    <message>
        <source>The run ended before the tool answered.</source>
        <translation>运行在工具响应前已结束。</translation>
    </message>
    <message>
        <source>Tools can be called only while a cell runs.</source>
        <translation>只能在单元格运行期间调用工具。</translation>
    </message>
    <message>
        <source>One run may call tools %1 times.</source>
        <translation>一次运行最多可调用工具 %1 次。</translation>
    </message>
    <message>
        <source>The arguments are too deeply nested, or not JSON.</source>
        <translation>参数嵌套过深，或不是 JSON。</translation>
    </message>
    <message>
        <source>Tools are not called while code is run again, and the first run has no recorded answer of %1 to these arguments.</source>
        <translation>再次运行代码时不会调用工具，而首次运行没有记录 %1 对这些参数的回答。</translation>
    </message>
    <message>
        <source>This answer of %1 was not recorded, because a run keeps at most %2 MiB of answers.</source>
        <translation>未记录 %1 的这次回答，因为每次运行最多保留 %2 MiB 的回答。</translation>
    </message>
    <message>
        <source>The user has not allowed the tool %1.</source>
        <translation>用户未允许使用工具 %1。</translation>
    </message>
</context>
<context>
    <name>retort::ToolsPage</name>
    <message>
        <source>Tool servers</source>
        <translation>工具服务器</translation>
    </message>
    <message>
        <source>No servers</source>
        <translation>没有服务器</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Allowed without asking</source>
        <translation>无需询问即允许</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Add the example</source>
        <translation>添加示例</translation>
    </message>
    <message>
        <source>Reads the servers of an mcpServers file.</source>
        <translation>读取 mcpServers 文件中的服务器。</translation>
    </message>
    <message>
        <source>Server lists (*.json);;All files (*)</source>
        <translation>服务器列表 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import tool servers</source>
        <translation>导入工具服务器</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the server “%1”?</source>
        <translation>要移除服务器“%1”吗？</translation>
    </message>
    <message>
        <source>Its tools will be gone from all chats.</source>
        <translation>其工具将从所有对话中移除。</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤回授权</translation>
    </message>
    <message>
        <source>Tools of the server</source>
        <translation>服务器的工具</translation>
    </message>
    <message>
        <source>The tools of the chosen server appear here.</source>
        <translation>所选服务器的工具会显示在此处。</translation>
    </message>
    <message>
        <source>Code can call the tools of MCP servers. They run outside the sandbox, so you are asked first. Changes here take effect at once.</source>
        <translation>代码可以调用 MCP 服务器的工具。这些工具在沙箱之外运行，因此会先询问你。此处的更改立即生效。</translation>
    </message>
    <message>
        <source>These servers come from --tools. Start Retort without it to use or change your own.</source>
        <translation>这些服务器来自 --tools。要使用或更改你自己的服务器，请在启动 Retort 时去掉该选项。</translation>
    </message>
    <message>
        <source>Run these commands on this computer, with your rights?</source>
        <translation>要以你的权限在本机上运行这些命令吗？</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, for a server that has changed or is gone</source>
        <translation>%1（其服务器已更改或不存在）</translation>
    </message>
    <message>
        <source>%1, always</source>
        <translation>%1（始终）</translation>
    </message>
    <message>
        <source>%1, in this chat</source>
        <translation>%1（此对话）</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>无法工作</translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n 个工具</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TranscriptModel</name>
    <message>
        <source>Show in the output</source>
        <translation>在输出中显示</translation>
    </message>
    <message>
        <source>Found in a part that is left out above:</source>
        <translation>在上方略去的部分中找到：</translation>
    </message>
</context>
<context>
    <name>retort::TranscriptReader</name>
    <message>
        <source>You: %1</source>
        <translation>你：%1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
</context>
<context>
    <name>retort::TranscriptView</name>
    <message>
        <source>Go to the end</source>
        <translation>转到末尾</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>retort::Tunnel</name>
    <message>
        <source>This is not a well-formed host and port. Use a plain name, or an address as 192.0.2.1.</source>
        <translation>主机和端口的格式不正确。请使用普通名称，或 192.0.2.1 形式的地址。</translation>
    </message>
    <message>
        <source>The request has a malformed chunk.</source>
        <translation>请求的分块格式错误。</translation>
    </message>
    <message>
        <source>The connection was closed without an answer. Try again.</source>
        <translation>连接已关闭，未收到响应。请重试。</translation>
    </message>
    <message>
        <source>The answer is not HTTP. Check the port, or use https://.</source>
        <translation>响应不是 HTTP。请检查端口，或使用 https://。</translation>
    </message>
    <message>
        <source>The system&apos;s proxy answered with status %1. Check its settings.</source>
        <translation>系统代理返回了状态码 %1。请检查其设置。</translation>
    </message>
    <message>
        <source>It had not answered yet when the request ended.</source>
        <translation>请求结束时对方尚未响应。</translation>
    </message>
</context>
<context>
    <name>retort::Turn</name>
    <message>
        <source>The reply reached the model&apos;s length limit, so none of it was run.</source>
        <translation>回复达到了模型的长度上限，因此其中的代码均未运行。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Stopped: the model sent three empty replies in a row.</source>
        <translation>已停止：模型连续三次返回空回复。</translation>
    </message>
    <message>
        <source>Stopped: the model keeps proposing code that has already run.</source>
        <translation>已停止：模型反复提议已运行过的代码。</translation>
    </message>
    <message>
        <source>Stopped: the same code failed the same way three times.</source>
        <translation>已停止：同一代码以相同方式失败了三次。</translation>
    </message>
    <message numerus="yes">
        <source>Stopped at the limit of %n model request(s) for one message.</source>
        <translation>
            <numerusform>已达到每条消息 %n 次模型请求的上限，已停止。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TypingAid</name>
    <message>
        <source>No completions.</source>
        <translation>没有补全建议。</translation>
    </message>
    <message>
        <source>No help is known for this.</source>
        <translation>没有相关帮助。</translation>
    </message>
    <message>
        <source>More is known when the running code has ended.</source>
        <translation>当前代码运行结束后可提供更多信息。</translation>
    </message>
    <message>
        <source>Starting the sandbox…</source>
        <translation>正在启动沙箱…</translation>
    </message>
    <message>
        <source>Run some code to get help on its variables.</source>
        <translation>运行一些代码后可提供更多信息。</translation>
    </message>
</context>
<context>
    <name>retort::UnconfinedSandbox</name>
    <message>
        <source>Code is not confined: it can read, change and send anything that you can.</source>
        <translation>代码未隔离：凡是你能读取、更改和发送的内容，它都可以。</translation>
    </message>
    <message>
        <source>Host (unconfined)</source>
        <translation>主机（不隔离）</translation>
    </message>
    <message>
        <source>Unconfined</source>
        <translation>未隔离</translation>
    </message>
    <message>
        <source>Code runs as you, with your files and your network. Retort asks before every run.</source>
        <translation>代码以你的身份运行，可使用你的文件和网络。Retort 在每次运行前都会询问。</translation>
    </message>
</context>
<context>
    <name>retort::UndoCommand</name>
    <message>
        <source>There is no undo to take back.</source>
        <translation>没有可取消的撤销。</translation>
    </message>
    <message>
        <source>There is nothing to undo: no run that still counts has changed files or variables.</source>
        <translation>没有可撤销的内容：仍然有效的运行均未更改文件或变量。</translation>
    </message>
    <message>
        <source>Nothing was undone. %1 Give --partly to undo the rest.</source>
        <translation>未撤销任何内容。%1 指定 --partly 可撤销其余部分。</translation>
    </message>
    <message>
        <source>These files have changed since: %1. Move them away, or decide in the window.</source>
        <translation>这些文件此后已被更改：%1。请将其移走，或在窗口中决定如何处理。</translation>
    </message>
    <message>
        <source>These cannot be restored, because a version was not kept: %1.</source>
        <translation>以下文件因未保留相应版本而无法恢复：%1。</translation>
    </message>
    <message>
        <source>These cannot be restored, because something else is in their place: %1.</source>
        <translation>这些无法恢复，因为其位置已被其他内容占用：%1。</translation>
    </message>
    <message>
        <source>These changed while the code ran, by it or by you: %1. With --all they go back too.</source>
        <translation>这些在运行期间由代码或你更改：%1。指定 --all 可将其一并恢复。</translation>
    </message>
    <message>
        <source>The variables need cells to run again that could have effects: %1. Give --run-again when the chat goes on.</source>
        <translation>恢复变量需要再次运行可能有副作用的单元格：%1。继续对话时请指定 --run-again。</translation>
    </message>
    <message>
        <source>The variables need cells that did not finish: %1.</source>
        <translation>变量依赖于未运行完的单元格：%1。</translation>
    </message>
    <message>
        <source>Name the chat: retort undo ID</source>
        <translation>请指定对话：retort undo ID</translation>
    </message>
</context>
<context>
    <name>retort::Unpacker</name>
    <message>
        <source>The archive is damaged.</source>
        <translation>压缩包已损坏。</translation>
    </message>
    <message>
        <source>The archive holds more than Retort unpacks.</source>
        <translation>压缩包的内容超出 Retort 的解压上限。</translation>
    </message>
    <message>
        <source>The archive has an entry that is not safe to unpack: %1</source>
        <translation>压缩包中有无法安全解压的条目：%1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the free space.</source>
        <translation>无法写入 %1：%2。请检查可用空间。</translation>
    </message>
</context>
<context>
    <name>retort::UserSaves</name>
    <message>
        <source>Its folder cannot be opened: %1</source>
        <translation>无法打开其所在文件夹：%1</translation>
    </message>
    <message>
        <source>A link or a folder is in its place</source>
        <translation>其位置已被链接或文件夹占用</translation>
    </message>
    <message>
        <source>It is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
</context>
<context>
    <name>retort::VariablesPlan</name>
    <message>
        <source>The sandbox had too little memory left to save the latest variables.</source>
        <translation>沙箱剩余内存不足，无法保存最新的变量。</translation>
    </message>
    <message>
        <source>The latest variables were too large to save.</source>
        <translation>最新的变量太大，无法保存。</translation>
    </message>
    <message>
        <source>The disk had no room for the latest variables.</source>
        <translation>磁盘没有空间保存最新的变量。</translation>
    </message>
    <message>
        <source>The variables were not saved as they stand after these cells.</source>
        <translation>未保存这些单元格运行后的变量状态。</translation>
    </message>
    <message>
        <source>The variables were saved by another kind of sandbox, which alone may load them.</source>
        <translation>这些变量由另一种沙箱保存，只有该种沙箱可以加载。</translation>
    </message>
    <message>
        <source>These cannot be saved: %1.</source>
        <translation>这些无法保存：%1。</translation>
    </message>
    <message>
        <source>The variables of %1 are never saved.</source>
        <translation>%1 的变量一律不保存。</translation>
    </message>
</context>
<context>
    <name>retort::VariablesReturn</name>
    <message>
        <source>Bringing the variables back…</source>
        <translation>正在恢复变量…</translation>
    </message>
    <message>
        <source>Running them was cancelled.</source>
        <translation>已取消运行这些单元格。</translation>
    </message>
    <message>
        <source>They used the network, so they wait for your yes.</source>
        <translation>它们使用过网络，因此需等待你的同意。</translation>
    </message>
    <message>
        <source>They would run unconfined, so they wait for your yes.</source>
        <translation>它们将不隔离运行，因此需等待你的同意。</translation>
    </message>
    <message>
        <source>The saved variables are back.</source>
        <translation>已保存的变量已恢复。</translation>
    </message>
    <message>
        <source>The saved variables are back. No cell ran again.</source>
        <translation>已保存的变量已恢复。未再次运行任何单元格。</translation>
    </message>
    <message>
        <source>The variables are back as an earlier run left them.</source>
        <translation>变量已恢复到较早一次运行后的状态。</translation>
    </message>
    <message>
        <source>What these cells made is missing: %1.</source>
        <translation>缺少这些单元格生成的内容：%1。</translation>
    </message>
    <message>
        <source>%1 did not finish the first time, and was left out.</source>
        <translation>%1 首次运行时未完成，已略去。</translation>
    </message>
    <message>
        <source>Rebuilding variables: cell %L1 of %L2…</source>
        <translation>正在重建变量：第 %L1 个单元格，共 %L2 个…</translation>
    </message>
    <message>
        <source>%1 failed this time: %2</source>
        <translation>%1 本次运行失败：%2</translation>
    </message>
    <message>
        <source>%1 gave other output this time, so its values may differ.</source>
        <translation>%1 本次的输出不同，其值可能有差异。</translation>
    </message>
    <message>
        <source>The shell did not come back whole: %1</source>
        <translation>Shell 未能完整恢复：%1</translation>
    </message>
    <message>
        <source>Until the sandbox is restarted, code works on a mirror of the workspace, which lacks links and files over 2 GiB, and cannot change a Git repository.</source>
        <translation>沙箱重启之前，代码将在工作区的同步副本上运行（不含链接和超过 2 GiB 的文件），且无法更改 Git 仓库。</translation>
    </message>
    <message>
        <source>The variables were not rebuilt. %1</source>
        <translation>变量未重建。%1</translation>
    </message>
    <message numerus="yes">
        <source>Variables were rebuilt by running %n cell(s) again.</source>
        <translation>
            <numerusform>已通过再次运行 %n 个单元格重建变量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The variables are back, after running %n cell(s) again: %1.</source>
        <translation>
            <numerusform>变量已恢复，为此再次运行了 %n 个单元格：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>These variables are gone: %1.</source>
        <translation>这些变量已丢失：%1。</translation>
    </message>
    <message>
        <source>These variables are gone, since passwords and keys are never saved: %1.</source>
        <translation>这些变量已丢失，因为密码和密钥从不保存：%1。</translation>
    </message>
    <message>
        <source>These connections are open again, without their temporary tables, settings and uncommitted changes: %1.</source>
        <translation>这些连接已重新打开，但不含其临时表、设置和未提交的更改：%1。</translation>
    </message>
    <message>
        <source>The variables of earlier runs are gone. Files remain.</source>
        <translation>先前运行产生的变量已丢失。文件仍保留。</translation>
    </message>
    <message>
        <source>Running the cells again was cancelled.</source>
        <translation>已取消再次运行单元格。</translation>
    </message>
</context>
<context>
    <name>retort::VariablesTab</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
</context>
<context>
    <name>retort::VariablesView</name>
    <message>
        <source>The variables of Python code appear here after it has run.</source>
        <translation>Python 代码运行后，其变量会显示在此处。</translation>
    </message>
    <message>
        <source>Open in grid</source>
        <translation>在表格视图中打开</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Back to the variables</source>
        <translation>返回变量列表</translation>
    </message>
    <message>
        <source>Code has run since this table was opened.</source>
        <translation>打开此表格后又运行过代码。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The sandbox has ended. Its saved variables come back with the next run.</source>
        <translation>沙箱已结束。已保存的变量将在下次运行时恢复。</translation>
    </message>
    <message>
        <source>First %L1 of %L2 rows</source>
        <translation>前 %L1 行，共 %L2 行</translation>
    </message>
    <message>
        <source>The table could not be written to a file: %1</source>
        <translation>无法将表格写入文件：%1</translation>
    </message>
    <message>
        <source>The table opens when the code that is running has ended.</source>
        <translation>表格将在当前代码运行结束后打开。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>retort::ViewerPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>To see it with its formats, Retort needs the document viewer (%1 MB).</source>
        <translation>要带格式查看，Retort 需要文档查看器（%1 MB）。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>retort::Watchdog</name>
    <message>
        <source>Out of memory: the code used more than the limit of %1 MiB, so its largest process was killed. Work on less data at a time, or raise the memory limit.</source>
        <translation>内存不足：代码用量超过 %1 MiB 的上限，其占用最大的进程已被终止。请减少单次处理的数据量，或提高内存上限。</translation>
    </message>
    <message>
        <source>The code started more than %1 processes, so the sandbox was ended. Start fewer, or raise the limit.</source>
        <translation>代码启动的进程超过 %1 个，沙箱已终止。请减少进程数，或提高上限。</translation>
    </message>
    <message>
        <source>The code started more than %1 threads, so the sandbox was ended. Start fewer, or raise the limit on processes.</source>
        <translation>代码启动的线程超过 %1 个，沙箱已终止。请减少线程数，或提高进程数上限。</translation>
    </message>
</context>
<context>
    <name>retort::WindowLayout</name>
    <message>
        <source>Larger text would not fit this screen.</source>
        <translation>文字再放大将超出此屏幕。</translation>
    </message>
</context>
<context>
    <name>retort::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>对话(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;ode</source>
        <translation>代码(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;ditor</source>
        <translation>编辑器(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Retort</source>
        <translation>关于 Retort(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New chat</source>
        <translation>新建对话(&amp;N)</translation>
    </message>
    <message>
        <source>New chat o&amp;utside the project</source>
        <translation>在项目外新建对话(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a note&amp;book…</source>
        <translation>打开笔记本(&amp;B)…</translation>
    </message>
    <message>
        <source>Jupyter notebooks (*.ipynb)</source>
        <translation>Jupyter 笔记本 (*.ipynb)</translation>
    </message>
    <message>
        <source>Open a folder as a &amp;project…</source>
        <translation>将文件夹作为项目打开(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;cent projects</source>
        <translation>最近的项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Find and rep&amp;lace in code</source>
        <translation>在代码中查找和替换(&amp;L)</translation>
    </message>
    <message>
        <source>Run &amp;all cells or proposals</source>
        <translation>运行所有单元格或提议(&amp;A)</translation>
    </message>
    <message>
        <source>Open the last &amp;code in Scratch</source>
        <translation>在草稿区中打开上一段代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New Scratch tab</source>
        <translation>新建草稿标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the cha&amp;t</source>
        <translation>转到对话(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Attach files…</source>
        <translation>附加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open a notebook</source>
        <translation>打开笔记本</translation>
    </message>
    <message>
        <source>Attach &amp;folder…</source>
        <translation>附加文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Export a &amp;report…</source>
        <translation>导出报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Teams…</source>
        <translation>团队(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Disk use…</source>
        <translation>磁盘用量(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Search chats</source>
        <translation>搜索对话(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Edit the last message…</source>
        <translation>编辑上一条消息(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;generate the answer</source>
        <translation>重新生成回答(&amp;G)</translation>
    </message>
    <message>
        <source>Re&amp;wind the last message…</source>
        <translation>回退上一条消息(&amp;W)…</translation>
    </message>
    <message>
        <source>C&amp;opy the last answer</source>
        <translation>复制上一个回答(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;member this…</source>
        <translation>记住此内容(&amp;M)…</translation>
    </message>
    <message>
        <source>Repla&amp;y…</source>
        <translation>重放(&amp;Y)…</translation>
    </message>
    <message>
        <source>Run on &amp;new data…</source>
        <translation>用新数据运行(&amp;N)…</translation>
    </message>
    <message>
        <source>What &amp;left this machine…</source>
        <translation>发出本机的内容(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>The project&apos;s &amp;instructions…</source>
        <translation>项目的指令(&amp;I)…</translation>
    </message>
    <message>
        <source>This &amp;chat&apos;s settings…</source>
        <translation>此对话的设置(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run the selection or the &amp;line</source>
        <translation>运行所选内容或当前行(&amp;L)</translation>
    </message>
    <message>
        <source>Run the last code a&amp;gain</source>
        <translation>再次运行上一段代码(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit the proposal</source>
        <translation>编辑提议(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Decline…</source>
        <translation>拒绝(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Res&amp;tart the sandbox</source>
        <translation>重启沙箱(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo the last run</source>
        <translation>撤销上一次运行(&amp;U)</translation>
    </message>
    <message>
        <source>Rebuild the &amp;variables…</source>
        <translation>重建变量(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Complete</source>
        <translation>补全(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help on this name</source>
        <translation>此名称的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toggle co&amp;mment</source>
        <translation>切换注释(&amp;M)</translation>
    </message>
    <message>
        <source>H&amp;istory of what was run…</source>
        <translation>运行历史(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Rename the tab…</source>
        <translation>重命名标签页(&amp;R)…</translation>
    </message>
    <message>
        <source>C&amp;lose the tab</source>
        <translation>关闭标签页(&amp;L)</translation>
    </message>
    <message>
        <source>Ne&amp;xt tab</source>
        <translation>下一个标签页(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>命令面板(&amp;P)…</translation>
    </message>
    <message>
        <source>Show or hide the &amp;list of chats</source>
        <translation>显示或隐藏对话列表(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide the &amp;side panel</source>
        <translation>显示或隐藏侧边面板(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;message box</source>
        <translation>转到消息输入框(&amp;M)</translation>
    </message>
    <message>
        <source>Go to S&amp;cratch</source>
        <translation>转到草稿区(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to Files</source>
        <translation>转到文件(&amp;G)</translation>
    </message>
    <message>
        <source>Go to &amp;Variables</source>
        <translation>转到变量(&amp;V)</translation>
    </message>
    <message>
        <source>Go to &amp;Data</source>
        <translation>转到数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Enlarge the output</source>
        <translation>放大输出窗格(&amp;E)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Un&amp;pin</source>
        <translation>取消置顶(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>置顶(&amp;P)</translation>
    </message>
</context>
<context>
    <name>retort::WorkbookPreview</name>
    <message>
        <source>Sheet of %1</source>
        <translation>%1 的工作表</translation>
    </message>
    <message>
        <source>Reading the sheet…</source>
        <translation>正在读取工作表…</translation>
    </message>
    <message>
        <source>This sheet cannot be shown with its formats. Try Table.</source>
        <translation>无法带格式显示此工作表。请尝试“表格”。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
</context>
<context>
    <name>retort::WorksheetView</name>
    <message>
        <source>Charts and pictures: %1</source>
        <translation>图表和图片：%1</translation>
    </message>
</context>
<context>
    <name>retort::WorkspaceTree</name>
    <message>
        <source>Only in this chat</source>
        <translation>仅在此对话中</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Pictures that runs displayed, and files that are no longer on disk</source>
        <translation>运行时显示过的图片，以及已不在磁盘上的文件</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Holds files of this chat</source>
        <translation>含有此对话的文件</translation>
    </message>
    <message>
        <source>Show more (%L1 left)</source>
        <translation>显示更多（还有 %L1 个）</translation>
    </message>
    <message>
        <source>No file matches</source>
        <translation>没有匹配的文件</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>没有文件</translation>
    </message>
</context>
<context>
    <name>retort::ZoomView</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
</context>
</TS>
