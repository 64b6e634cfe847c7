name: retort
displayName: Retort
description: Answers by writing Python and running it in a sandbox, and returns the files that it makes.
metadata:
  tags: [code-interpreter, codeact, responses]
template:
  kind: hosted
  name: retort
  protocols:
    - protocol: responses
      version: 2.0.0
  resources:
    cpu: "1"
    memory: 2Gi
  environment_variables:
    - name: AZURE_AI_MODEL_DEPLOYMENT_NAME
      value: "{{AZURE_AI_MODEL_DEPLOYMENT_NAME}}"
    - name: AZURE_OPENAI_API_KEY
      value: "{{AZURE_OPENAI_API_KEY}}"
    - name: RETORT_SANDBOX
      value: "{{RETORT_SANDBOX}}"
    - name: E2B_API_KEY
      value: "{{E2B_API_KEY}}"
parameters:
  properties: []
resources: []
