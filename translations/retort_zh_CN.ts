<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Catalogue</name>
    <message>
        <source>Origin of this catalogue</source>
        <translation>model-translated</translation>
    </message>
</context>
<context>
    <name>retort::ChatList</name>
    <message>
        <source>New chat</source>
        <translation>新对话</translation>
    </message>
</context>
</TS>
