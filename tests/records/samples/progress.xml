<?xml version="1.0" encoding="UTF-8"?>
<ClinicalDocument xmlns="urn:hl7-org:v3">
  <id root="2.999.1" extension="note-1"/>
  <title>Progress note</title>
  <effectiveTime value="20240305101500-0500"/>
  <recordTarget><patientRole>
    <id root="2.16.840.1.113883.4.1" extension="900-00-1111"/>
    <id root="2.999.2" extension="MR-55012"/>
    <addr><streetAddressLine>4 Larch Row</streetAddressLine><city>Eastwick</city><state>RI</state></addr>
    <telecom value="tel:555-0142"/>
    <patient>
      <name><prefix>Ms.</prefix><given>Renée</given><family>Quillfeather</family></name>
      <administrativeGenderCode code="F"/>
      <birthTime value="19600306"/>
    </patient>
  </patientRole></recordTarget>
  <author><assignedAuthor><assignedPerson><name>Tobias Okonkwo</name></assignedPerson></assignedAuthor></author>
  <custodian><assignedCustodian><representedCustodianOrganization>
    <name>Northfield</name>
  </representedCustodianOrganization></assignedCustodian></custodian>
  <component><structuredBody>
    <component><section>
      <title>History</title>
      <text>
        <paragraph><content>Renée</content> <content>has</content> <content revised="delete">a</content>
          no fever.</paragraph>
        <list><item>Cough</item><item>BP &lt;120</item></list>
      </text>
    </section></component>
    <component><section>
      <title>Drugs</title>
      <text><table><tbody><tr><td>Aspirin</td><td>81 mg</td></tr></tbody></table></text>
      <entry><substanceAdministration><text>Coded copy</text>
        <consumable><manufacturedMaterial><name>Aspirin</name></manufacturedMaterial></consumable>
      </substanceAdministration></entry>
    </section></component>
  </structuredBody></component>
</ClinicalDocument>
