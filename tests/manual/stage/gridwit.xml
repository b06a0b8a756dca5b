<project version="1"/>
