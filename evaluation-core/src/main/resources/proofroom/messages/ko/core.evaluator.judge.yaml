"%s needs a key, but the environment variable %s is not set. Set it, then start Proofroom again.":
  "{0} 서버에는 키가 필요하지만 {1} 환경 변수가 설정되어 있지 않습니다. 설정한 뒤 Proofroom을 다시 시작하세요."
"Add credit or raise its limit.":
  "크레딧을 충전하거나 한도를 올리세요."
"Check `model`, and `base_url`, which usually ends in /v1.":
  "`model`과 `base_url` 값을 확인하세요. 주소는 보통 /v1로 끝납니다."
"Check its certificate; a local server usually wants http://.":
  "인증서를 확인하세요. 로컬 서버는 보통 http:// 주소를 씁니다."
"Check that `api_key_env` names a variable that holds a valid key for this server.":
  "`api_key_env`에 적은 환경 변수에 이 서버의 유효한 키가 들어 있는지 확인하세요."
"Choose a model that takes it; llama.cpp also needs --mmproj.":
  "그 미디어를 받는 모델을 고르세요. llama.cpp에는 --mmproj 옵션도 필요합니다."
"Correct `model`, or install that model on the server.":
  "`model` 값을 고치거나 서버에 그 모델을 설치하세요."
"No server answers at %s. Start it, or correct `base_url`.":
  "{0} 주소에서 응답하는 서버가 없습니다. 서버를 시작하거나 `base_url` 값을 고치세요."
"Resume after that.":
  "그 뒤에 재개하세요."
"Resume tomorrow, or raise the quota.":
  "내일 재개하거나 한도를 올리세요."
"Set `provider: openai`, and keep `base_url`.":
  "`provider: openai`로 설정하고 `base_url` 값은 그대로 두세요."
"Set `temperature: 1`.":
  "`temperature: 1`로 설정하세요."
"The connection to the server broke (%s).":
  "서버와의 연결이 끊어졌습니다({0})."
"The environment variable %s holds a line break or another character that no key has. Copy the key again.":
  "{0} 환경 변수에 줄 바꿈 등 키에 있을 수 없는 문자가 있습니다. 키를 다시 복사하세요."
"The key came from %s.":
  "키는 {0} 환경 변수에서 읽었습니다."
"The model refused to answer.":
  "모델이 답변을 거부했습니다."
"The reply was cut off. Raise `max_tokens`, or the server's context length.":
  "응답이 중간에 잘렸습니다. `max_tokens` 값이나 서버의 컨텍스트 길이를 늘리세요."
"The server at %s %s (%s).":
  "{0} 서버가 {1}({2})."
"The server gave no answer (%s).":
  "서버가 답을 주지 않았습니다({0})."
"The server gave no answer in time. Raise `timeout_s`, or lower `concurrency`.":
  "서버가 제시간에 답하지 않았습니다. `timeout_s` 값을 늘리거나 `concurrency` 값을 줄이세요."
"The server read only %d tokens of a prompt that has about %d, so the model may have seen neither the media nor the rubric. Raise the server's context length (OLLAMA_CONTEXT_LENGTH for Ollama).":
  "서버가 약 {1}토큰인 프롬프트 중 {0}토큰만 읽었으므로, 모델이 미디어도 평가 기준서도 보지 못했을 수 있습니다. 서버의 컨텍스트 길이를 늘리세요(Ollama에서는 OLLAMA_CONTEXT_LENGTH)."
"The server refused this item (%s).":
  "서버가 이 항목을 거부했습니다({0})."
"The server's reply holds no content. Check `provider` and `base_url`.":
  "서버의 응답에 내용이 없습니다. `provider`와 `base_url` 값을 확인하세요."
"The server's reply holds no message. Check `provider` and `base_url`.":
  "서버의 응답에 메시지가 없습니다. `provider`와 `base_url` 값을 확인하세요."
"Type the model's name instead.":
  "모델 이름을 직접 입력하세요."
"asks for a wait of %d minutes":
  "{0}분 동안 기다리라고 요청했습니다"
"can't show this model the media":
  "이 모델에 미디어를 전달할 수 없습니다"
"does not know the model":
  "이 모델을 알지 못합니다"
"has no such model or address":
  "그런 모델이나 주소를 찾지 못했습니다"
"made no secure connection":
  "보안 연결을 맺지 못했습니다"
"must be a web address, such as http://localhost:11434/v1.":
  "값은 http://localhost:11434/v1 같은 웹 주소여야 합니다."
"must be the name of an environment variable, such as MY_KEY, and never the key itself.":
  "값은 키 자체가 아니라 MY_KEY 같은 환경 변수의 이름이어야 합니다."
"must not hold a password. Put the key in a variable, and name it in `api_key_env`.":
  "값에는 비밀번호를 넣을 수 없습니다. 키는 환경 변수에 넣고, 그 변수의 이름을 `api_key_env`에 적으세요."
"refused `max_tokens`":
  "`max_tokens` 값을 거부했습니다"
"refused the key":
  "키를 거부했습니다"
"refused the temperature":
  "temperature 값을 거부했습니다"
"says that the account's quota is used up":
  "계정의 사용 한도를 다 썼다고 알려 왔습니다"
"says that the quota for the day is used up":
  "하루 사용 한도를 다 썼다고 알려 왔습니다"
