"%s can't read %s.":
  "{0} 모델이 읽을 수 없는 글자: {1}."
"%s holds a PP-OCR recogniser but no detector. Put one there too, such as PP-OCRv5_mobile_det_onnx.":
  "{0} 폴더에 PP-OCR 인식기는 있지만 검출기가 없습니다. PP-OCRv5_mobile_det_onnx 같은 검출기도 함께 넣으세요."
"%s holds no OCR model. PP-OCR needs a detector and a recogniser (.onnx) with its inference.yml or character list; Tesseract needs a file such as kor.traineddata.":
  "{0} 폴더에 OCR 모델이 없습니다. PP-OCR에는 검출기와 인식기(.onnx), 그리고 인식기의 inference.yml 또는 문자 목록이 필요합니다. Tesseract에는 kor.traineddata 같은 파일이 필요합니다."
"%s is not %s. It may be cut short, or a Git LFS pointer: download it again.":
  "{0} 파일은 {1} 형식이 아닙니다. 중간에 잘렸거나 Git LFS 포인터일 수 있으니 다시 내려받으세요."
"%s is not a folder. Give the folder that holds the model's files.":
  "{0} 경로는 폴더가 아닙니다. 모델 파일이 들어 있는 폴더를 지정하세요."
"%s is only inside %s.":
  "{0} 문구는 {1}의 일부로만 있습니다."
"%s needs its list of %d characters. Put its inference.yml or its .txt list beside it.":
  "{0} 파일에는 {1}자로 된 문자 목록이 필요합니다. 그 모델의 inference.yml이나 .txt 목록을 같은 폴더에 두세요."
"%s reads %s.":
  "{0} 문구가 {1}처럼 읽힙니다."
"%s was not found.":
  "{0} 문구를 찾지 못했습니다."
"Can't download %s: %s. The model was not installed. Try again, set HF_ENDPOINT to a mirror, or fetch the files elsewhere and run `proofroom models add FOLDER`.":
  "{0} 파일을 내려받을 수 없습니다: {1}. 모델을 설치하지 않았습니다. 다시 시도하거나, HF_ENDPOINT에 미러 주소를 설정하거나, 다른 곳에서 파일을 받아 `proofroom models add FOLDER` 명령을 실행하세요."
"Can't read %s (%s). Copy the model to a folder of its own.":
  "{0} 경로를 읽을 수 없습니다({1}). 모델을 별도의 폴더에 복사하세요."
"Can't write to %s (%s). Make room there, or set PROOFROOM_HOME to a folder that you can write to.":
  "{0} 폴더에 쓸 수 없습니다({1}). 공간을 확보하거나, PROOFROOM_HOME에 쓰기 권한이 있는 폴더를 설정하세요."
"Codes such as `eng` and `kor`, as the list of models gives them. For Tesseract, put the main one first.":
  "모델 목록에 나오는 `eng`, `kor` 같은 코드입니다. Tesseract에서는 주 언어를 먼저 쓰세요."
"Engine":
  "엔진"
"Extra text: %s (length %d, over the limit of %d).":
  "그 밖의 텍스트: {0}({1}자로 한도인 {2}자 초과)."
"Extra text: %s.":
  "그 밖의 텍스트: {0}."
"Found %d of %d phrases.":
  "문구 {1}개 중 {0}개를 찾았습니다."
"Found %s.":
  "{0} 문구를 찾았습니다."
"HF_ENDPOINT must be an address that starts with https:// or http://.":
  "HF_ENDPOINT 값은 https:// 또는 http://로 시작하는 주소여야 합니다."
"It holds a phrase or a list of them. A case with none is not applicable.":
  "문구 하나 또는 문구 목록이 들어 있는 키입니다. 문구가 없는 케이스는 해당 없음입니다."
"Key in the case's expected":
  "케이스 기댓값의 키"
"Languages":
  "언어"
"Least share found":
  "최소 발견 비율"
"Most extra characters":
  "최대 여분 글자 수"
"PP-OCR if one of its installed models has all the languages":
  "설치된 PP-OCR 모델이 모든 언어를 지원하면 PP-OCR"
"Read by %s.":
  "{0} 엔진으로 읽었습니다."
"Reads the image, and looks for the phrases that the case expects.":
  "이미지의 글자를 읽어 케이스가 기대하는 문구를 찾습니다."
"Text in the image":
  "이미지 속 글자"
"The OCR model `%s` in %s is damaged: its %s is gone or has changed. Install it again with `proofroom models %s`.":
  "{1} 폴더의 OCR 모델(`{0}`)이 손상되었습니다. {2} 파일이 없어졌거나 바뀌었습니다. `proofroom models {3}` 명령으로 다시 설치하세요."
"The case requires no text.":
  "이 케이스에는 필요한 텍스트가 없습니다."
"The environment variable HF_TOKEN holds a character that no token has. Copy the token again.":
  "HF_TOKEN 환경 변수에 토큰에 있을 수 없는 문자가 있습니다. 토큰을 다시 복사하세요."
"The model was not installed.":
  "모델을 설치하지 않았습니다."
"The share of the phrases that must be found whole.":
  "온전히 발견되어야 하는 문구의 비율입니다."
"There is no model `%s` to download. %s Tesseract's languages are added with `proofroom models add FOLDER`.":
  "내려받을 수 있는 `{0}` 모델이 없습니다. {1} Tesseract의 언어는 `proofroom models add FOLDER` 명령으로 추가합니다."
"Those that belong to no phrase or near miss, white space aside.":
  "어느 문구에도, 그와 비슷한 글에도 속하지 않는 글자입니다. 공백은 세지 않습니다."
"To install one, %s. The window does the same under OCR models.":
  "설치하려면 {0}. 창에서는 OCR 모델 메뉴에서 설치할 수 있습니다."
"`ocr_text` has no %s model for %s.":
  "`ocr_text` 평가기에 {1} 언어를 읽을 {0} 모델이 없습니다."
"`ocr_text` has no model for %s.":
  "`ocr_text` 평가기에 {0} 언어를 읽을 모델이 없습니다."
"an ONNX model":
  "ONNX 모델"
"has “%s”, whose %s letters %s can't read. Add their language to `languages` of the `ocr_text` evaluator, as in [kor, eng]. `proofroom models list` gives the codes.":
  "값에 “{0}” 문구가 있지만 {2} 모델은 그 {1} 문자를 읽지 못합니다. `ocr_text` 평가기의 `languages` 설정에 [kor, eng]처럼 그 언어를 추가하세요. 코드는 `proofroom models list` 명령으로 볼 수 있습니다."
"it redirects to an address that is not secure":
  "안전하지 않은 주소로 리디렉션됩니다"
"its checksum is %s, not %s":
  "체크섬이 다릅니다(받은 파일: {0}, 기댓값: {1})"
"its redirect can't be followed":
  "리디렉션을 따라갈 수 없습니다"
"language data for Tesseract 4 or later":
  "Tesseract 4 이상의 언어 데이터"
"must be a list of three-letter codes, such as [eng] or [kor, eng].":
  "값은 [eng] 또는 [kor, eng] 같은 세 글자 코드의 목록이어야 합니다."
"nothing came for %s seconds":
  "{0}초 동안 아무것도 받지 못했습니다"
"put Tesseract's %s in a folder and run `proofroom models add FOLDER`":
  "Tesseract의 {0} 파일을 폴더에 넣고 `proofroom models add FOLDER` 명령을 실행하세요"
"put a PP-OCR model that reads them all in a folder and run `proofroom models add FOLDER`":
  "이 언어를 모두 읽는 PP-OCR 모델을 폴더에 넣고 `proofroom models add FOLDER` 명령을 실행하세요"
"run `proofroom models get %s` (%d MB), or %s":
  "`proofroom models get {0}` 명령({1} MB)을 실행하거나, {2}"
"the connection failed (%s)":
  "연결에 실패했습니다({0})"
"the server answered with status %d":
  "서버가 {0} 상태로 응답했습니다"
"the server answered with status %d (check HF_TOKEN)":
  "서버가 {0} 상태로 응답했습니다(HF_TOKEN 값을 확인하세요)"
"the server answered with status %d (it may want a token in HF_TOKEN)":
  "서버가 {0} 상태로 응답했습니다(HF_TOKEN에 토큰이 필요할 수 있습니다)"
"the server can't be reached":
  "서버에 연결할 수 없습니다"
"the server sent more than the file's %s bytes":
  "서버가 파일 크기인 {0}바이트보다 많이 보냈습니다"
"there are too many redirects":
  "리디렉션이 너무 많습니다"
