<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rudi-foodi-replay">
    <comment>Rudi Foodi replay</comment>
    <icon name="rudi-foodi"/>
    <magic><match type="string" offset="0" value="Rudi Foodi replay\n"/></magic>
  </mime-type>
</mime-info>
